-- Our tables, in format 1. They share nbgrader's file so that one transaction covers scores and reasons.
CREATE TABLE course_format (version INTEGER NOT NULL);
INSERT INTO course_format VALUES (1);

CREATE TABLE course_enrolment (
    lesson TEXT NOT NULL,
    student_id TEXT NOT NULL,
    student TEXT NOT NULL,              -- a gradebook.students.Student, as JSON
    downloaded TEXT NOT NULL DEFAULT '',  -- format 1 only: digest of their files in Moodle
    PRIMARY KEY (lesson, student_id));

CREATE TABLE course_result (
    notebook_id TEXT NOT NULL PRIMARY KEY,  -- submitted_notebook.id
    content TEXT NOT NULL,                  -- digest of the files that were graded
    checks TEXT NOT NULL,                   -- digest of what graded them
    result TEXT NOT NULL,                   -- a judge.result.Result, as JSON
    marked TEXT NOT NULL);                  -- JSON: task -> digest of the answer a person marked
