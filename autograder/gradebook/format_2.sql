-- What format 2 adds to course.sql. A new gradebook and an old one both get it from here.
CREATE TABLE course_import (
    lesson TEXT NOT NULL,
    number INTEGER NOT NULL,
    at TEXT NOT NULL,
    zone TEXT NOT NULL,      -- TIME_ZONE as it was
    body TEXT NOT NULL,      -- a gradebook.ledger.Import, as JSON
    undone BOOLEAN NOT NULL,
    PRIMARY KEY (lesson, number));

-- Marks by hand, of answers that do not count now.
CREATE TABLE course_mark (
    lesson TEXT NOT NULL,
    student_id TEXT NOT NULL,
    task TEXT NOT NULL,
    answer TEXT NOT NULL,    -- its digest
    mark TEXT NOT NULL,      -- a gradebook.marks.Hand, as JSON
    PRIMARY KEY (lesson, student_id, task, answer));

-- What attempts earned, where the best one counts.
CREATE TABLE course_outcome (
    lesson TEXT NOT NULL,
    content TEXT NOT NULL,
    checks TEXT NOT NULL,
    tasks TEXT NOT NULL,     -- JSON: task -> [the answer's digest, its score]
    PRIMARY KEY (lesson, content));

CREATE TABLE course_score (
    lesson TEXT NOT NULL,
    student_id TEXT NOT NULL,
    percent_off FLOAT NOT NULL DEFAULT 0,  -- as it was last applied
    told TEXT,               -- the gradebook.moves.Score that was last reported, as JSON
    was TEXT,                -- the one before a change that is not reported yet
    PRIMARY KEY (lesson, student_id));

INSERT INTO course_score (lesson, student_id, percent_off)
SELECT a.name, s.student_id, coalesce(100 * n.late_submission_penalty / (
    SELECT sum(g.max_score) FROM grade_cells g JOIN base_cell c ON c.id = g.id
    WHERE c.notebook_id = n.notebook_id), 0)
FROM course_result r JOIN submitted_notebook n ON n.id = r.notebook_id
JOIN submitted_assignment s ON s.id = n.assignment_id JOIN assignment a ON a.id = s.assignment_id;

-- A gradebook.standing.Counted, as JSON.
ALTER TABLE course_result ADD attempt TEXT NOT NULL DEFAULT '{}';
-- JSON: task -> what it was worth when a person marked it.
ALTER TABLE course_result ADD out_of TEXT NOT NULL DEFAULT '{}';
-- JSON: a group member's marks, when they were last shared with the others.
ALTER TABLE course_result ADD shared TEXT NOT NULL DEFAULT '{}';

UPDATE course_format SET version = 2;
