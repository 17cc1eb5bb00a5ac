-- What format 3 adds: rubrics, who marked what, and cleared flags.
CREATE TABLE course_rubric (
    lesson TEXT NOT NULL,
    task TEXT NOT NULL,
    items TEXT NOT NULL,     -- a list of course.rubric.Item, as JSON
    authored TEXT NOT NULL,  -- the same, as rubric.toml last had them
    PRIMARY KEY (lesson, task));

-- All that markers did. It is only added to, and the rows of one save share a number.
CREATE TABLE course_change (
    lesson TEXT NOT NULL,
    number INTEGER NOT NULL,
    at TEXT NOT NULL,
    marker TEXT NOT NULL,
    student_id TEXT NOT NULL,  -- empty for an item of a rubric
    task TEXT NOT NULL,        -- empty for flags
    body TEXT NOT NULL         -- a gradebook.marking.journal.Change, as JSON
);
CREATE INDEX course_change_student ON course_change (lesson, student_id);

-- Which open marking page has whose work on its screen.
CREATE TABLE course_turn (
    page TEXT NOT NULL,
    queue TEXT NOT NULL,
    notebook_id TEXT NOT NULL,
    until FLOAT NOT NULL       -- seconds since 1970
);

-- JSON: task -> a gradebook.marks.Basis.
ALTER TABLE course_result ADD basis TEXT NOT NULL DEFAULT '{}';
-- A gradebook.flags.Flags, as JSON. Null: nbgrader's flag stands for the result's own doubts.
ALTER TABLE course_result ADD flags TEXT;

UPDATE course_format SET version = 3;
