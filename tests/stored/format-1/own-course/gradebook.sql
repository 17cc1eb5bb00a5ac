BEGIN TRANSACTION;
CREATE TABLE alembic_version (version_num VARCHAR(32) NOT NULL);
INSERT INTO "alembic_version" VALUES('e43177bfe90b');
CREATE TABLE assignment (
    id VARCHAR(32) NOT NULL PRIMARY KEY, name VARCHAR(128) NOT NULL UNIQUE, duedate DATETIME,
    course_id VARCHAR(128) NOT NULL REFERENCES course (id));
INSERT INTO "assignment" VALUES('bd23971c3e364d7f93d7bf86e52df857','words',NULL,'own');
CREATE TABLE base_cell (
    id VARCHAR(32) NOT NULL PRIMARY KEY, name VARCHAR(128) NOT NULL,
    notebook_id VARCHAR(32) NOT NULL REFERENCES notebook (id), type VARCHAR(50),
    UNIQUE (name, notebook_id, type));
INSERT INTO "base_cell" VALUES('39763126a0954d93b6c37620fa4cb69f','written','e43e7e1694b24df6802f13c1a3eab396','SolutionCell');
INSERT INTO "base_cell" VALUES('bad9cf341f174c2abf4a5e00085f6948','written','e43e7e1694b24df6802f13c1a3eab396','GradeCell');
INSERT INTO "base_cell" VALUES('ea7102fea268450684e33feb2c9e60a9','longest-answer','e43e7e1694b24df6802f13c1a3eab396','SolutionCell');
INSERT INTO "base_cell" VALUES('00e9c7ddeca74ac0b5076838fb5a3ba9','longest','e43e7e1694b24df6802f13c1a3eab396','GradeCell');
CREATE TABLE comment (
    id VARCHAR(32) NOT NULL PRIMARY KEY, notebook_id VARCHAR(32) REFERENCES submitted_notebook (id),
    cell_id VARCHAR(32) REFERENCES base_cell (id), auto_comment TEXT, manual_comment TEXT,
    UNIQUE (cell_id, notebook_id));
INSERT INTO "comment" VALUES('99f5daa4dd744fcca9b2b020ca036536','d8ee0dcb92d142fb825798c757ec0335','ea7102fea268450684e33feb2c9e60a9',NULL,NULL);
INSERT INTO "comment" VALUES('1a30059071344606b5271c94ff24d7da','d8ee0dcb92d142fb825798c757ec0335','39763126a0954d93b6c37620fa4cb69f',NULL,NULL);
INSERT INTO "comment" VALUES('819c76cf3ca94042948b96912224e27c','87616c34d0d846dbab12cdf2f6d604e6','ea7102fea268450684e33feb2c9e60a9',NULL,NULL);
INSERT INTO "comment" VALUES('95a1c24b66ed47d7a35dc629d9b0eef5','87616c34d0d846dbab12cdf2f6d604e6','39763126a0954d93b6c37620fa4cb69f',NULL,NULL);
CREATE TABLE course (id VARCHAR(128) NOT NULL PRIMARY KEY);
INSERT INTO "course" VALUES('own');
CREATE TABLE course_enrolment (
    lesson TEXT NOT NULL,
    student_id TEXT NOT NULL,
    student TEXT NOT NULL,              -- a model.standing.Student, as JSON
    downloaded TEXT NOT NULL DEFAULT '',  -- digest of their files in the last Moodle download
    PRIMARY KEY (lesson, student_id));
INSERT INTO "course_enrolment" VALUES('words','last-of-a-tie','{"id": "last-of-a-tie", "name": "", "email": "", "participant": "", "submitted_at": null, "extended_until": null, "is_draft": false, "worksheet_row": {}}','');
INSERT INTO "course_enrolment" VALUES('words','too-large','{"id": "too-large", "name": "", "email": "", "participant": "", "submitted_at": null, "extended_until": null, "is_draft": false, "worksheet_row": {}}','');
CREATE TABLE course_format (version INTEGER NOT NULL);
INSERT INTO "course_format" VALUES(1);
CREATE TABLE course_result (
    notebook_id TEXT NOT NULL PRIMARY KEY,  -- submitted_notebook.id
    content TEXT NOT NULL,                  -- digest of the files that were graded
    checks TEXT NOT NULL,                   -- digest of what graded them
    result TEXT NOT NULL,                   -- a model.result.Result, as JSON
    marked TEXT NOT NULL);
INSERT INTO "course_result" VALUES('d8ee0dcb92d142fb825798c757ec0335','83c17540e9bac7857d95ca169e59cf2691e059675c5ce7a3ed0793d994cbbbd2','d77771a9b75d5556246aee67ccdb9810d1139ab9e69d2ba368db050e5d249ad2','{"status": "unreadable", "language": "", "verdicts": [], "written": {}, "other_code": "", "notes": [["`hw.ipynb` is larger than the limit of 0.1 MB.", "\u05d4\u05e7\u05d5\u05d1\u05e5 `hw.ipynb` \u05d2\u05d3\u05d5\u05dc \u05de\u05d4\u05de\u05d5\u05ea\u05e8, 0.1 \u05de\u05d2\u05d4-\u05d1\u05d9\u05d9\u05d8."]], "doubts": [], "sandboxed": true}','{}');
INSERT INTO "course_result" VALUES('87616c34d0d846dbab12cdf2f6d604e6','593f45e264924fbbad1aaee6ad97967112473a3b66d27ca338eacb9e15864b7b','d77771a9b75d5556246aee67ccdb9810d1139ab9e69d2ba368db050e5d249ad2','{"status": "graded", "language": "en", "verdicts": [{"name": "longest", "status": "failed", "score": 2.8, "max_score": 4, "reasons": [], "mistake": null, "example": null, "line": "", "aspects": [[["The longest word", "\u05d4\u05de\u05d9\u05dc\u05d4 \u05d4\u05d0\u05e8\u05d5\u05db\u05d4 \u05d1\u05d9\u05d5\u05ea\u05e8"], true], [["The longest word", "\u05d4\u05de\u05d9\u05dc\u05d4 \u05d4\u05d0\u05e8\u05d5\u05db\u05d4 \u05d1\u05d9\u05d5\u05ea\u05e8"], true], [["A tie", "\u05ea\u05d9\u05e7\u05d5"], false]], "see": "words", "code": "def longest(w):\n    return sorted(w, key=len)[-1]"}], "written": {"written": "Because."}, "other_code": "", "notes": [], "doubts": [], "sandboxed": true}','{}');
CREATE TABLE grade (
    id VARCHAR(32) NOT NULL PRIMARY KEY, notebook_id VARCHAR(32) REFERENCES submitted_notebook (id),
    cell_id VARCHAR(32) REFERENCES base_cell (id), auto_score FLOAT, manual_score FLOAT,
    extra_credit FLOAT, needs_manual_grade BOOLEAN NOT NULL, UNIQUE (cell_id, notebook_id));
INSERT INTO "grade" VALUES('64e59d4a6466425eb299e3f448d29310','d8ee0dcb92d142fb825798c757ec0335','00e9c7ddeca74ac0b5076838fb5a3ba9',NULL,NULL,NULL,1);
INSERT INTO "grade" VALUES('5740d6e3c63f42af91f69274d1cc446b','d8ee0dcb92d142fb825798c757ec0335','bad9cf341f174c2abf4a5e00085f6948',NULL,NULL,NULL,1);
INSERT INTO "grade" VALUES('564a8c52c16341a18f5b9cdd0f36485f','87616c34d0d846dbab12cdf2f6d604e6','00e9c7ddeca74ac0b5076838fb5a3ba9',2.8,NULL,NULL,0);
INSERT INTO "grade" VALUES('a4ff5059183e4081a3cef8322f0790dd','87616c34d0d846dbab12cdf2f6d604e6','bad9cf341f174c2abf4a5e00085f6948',NULL,1.5,NULL,0);
CREATE TABLE grade_cells (
    id VARCHAR(32) NOT NULL PRIMARY KEY REFERENCES base_cell (id), max_score FLOAT NOT NULL,
    cell_type VARCHAR(8) NOT NULL);
INSERT INTO "grade_cells" VALUES('bad9cf341f174c2abf4a5e00085f6948',2.0,'markdown');
INSERT INTO "grade_cells" VALUES('00e9c7ddeca74ac0b5076838fb5a3ba9',4.0,'code');
CREATE TABLE notebook (
    id VARCHAR(32) NOT NULL PRIMARY KEY, name VARCHAR(128) NOT NULL,
    assignment_id VARCHAR(32) REFERENCES assignment (id), kernelspec VARCHAR(1024),
    UNIQUE (name, assignment_id));
INSERT INTO "notebook" VALUES('e43e7e1694b24df6802f13c1a3eab396','words','bd23971c3e364d7f93d7bf86e52df857','{"display_name": "Python 3", "language": "python", "name": "python3"}');
CREATE TABLE solution_cells (id VARCHAR(32) NOT NULL PRIMARY KEY REFERENCES base_cell (id));
INSERT INTO "solution_cells" VALUES('39763126a0954d93b6c37620fa4cb69f');
INSERT INTO "solution_cells" VALUES('ea7102fea268450684e33feb2c9e60a9');
CREATE TABLE source_cell (
    id VARCHAR(32) NOT NULL PRIMARY KEY, name VARCHAR(128) NOT NULL, cell_type VARCHAR(8) NOT NULL,
    locked BOOLEAN NOT NULL, source TEXT, checksum VARCHAR(128),
    notebook_id VARCHAR(32) REFERENCES notebook (id), UNIQUE (name, notebook_id));
INSERT INTO "source_cell" VALUES('d588a4ce43534eeea0ac68f22416d2e0','written','markdown',0,'YOUR ANSWER HERE / כתבו כאן את תשובתכם','0238003a05ebe98fbaae599df1ea392c','e43e7e1694b24df6802f13c1a3eab396');
INSERT INTO "source_cell" VALUES('7199d27726f445d4b4a1567f808122c6','longest-answer','code',0,'','9fdcb6c4141d1e33e757b001f4a02ddd','e43e7e1694b24df6802f13c1a3eab396');
INSERT INTO "source_cell" VALUES('d6d16b93663e4a609499f0602ddef354','longest','code',1,'raise RuntimeError("Only the course''s own engine grades this cell.")','ebf83df220f6dff070c6b83da5ac8d1e','e43e7e1694b24df6802f13c1a3eab396');
CREATE TABLE student (
    id VARCHAR(128) NOT NULL PRIMARY KEY, first_name VARCHAR(128), last_name VARCHAR(128),
    email VARCHAR(128), lms_user_id VARCHAR(128));
INSERT INTO "student" VALUES('last-of-a-tie',NULL,NULL,NULL,NULL);
INSERT INTO "student" VALUES('too-large',NULL,NULL,NULL,NULL);
CREATE TABLE submitted_assignment (
    id VARCHAR(32) NOT NULL PRIMARY KEY, assignment_id VARCHAR(32) REFERENCES assignment (id),
    student_id VARCHAR(128) REFERENCES student (id), timestamp DATETIME, extension DATETIME,
    UNIQUE (assignment_id, student_id));
INSERT INTO "submitted_assignment" VALUES('d4db3e523e8d4e5ea7feed8939625d4e','bd23971c3e364d7f93d7bf86e52df857','too-large',NULL,NULL);
INSERT INTO "submitted_assignment" VALUES('675d630e9dd34769b8c38a9319ac327d','bd23971c3e364d7f93d7bf86e52df857','last-of-a-tie','2027-03-14 10:00:00.000000',NULL);
CREATE TABLE submitted_notebook (
    id VARCHAR(32) NOT NULL PRIMARY KEY,
    assignment_id VARCHAR(32) REFERENCES submitted_assignment (id),
    notebook_id VARCHAR(32) REFERENCES notebook (id), flagged BOOLEAN,
    late_submission_penalty FLOAT, UNIQUE (notebook_id, assignment_id));
INSERT INTO "submitted_notebook" VALUES('d8ee0dcb92d142fb825798c757ec0335','d4db3e523e8d4e5ea7feed8939625d4e','e43e7e1694b24df6802f13c1a3eab396',0,NULL);
INSERT INTO "submitted_notebook" VALUES('87616c34d0d846dbab12cdf2f6d604e6','675d630e9dd34769b8c38a9319ac327d','e43e7e1694b24df6802f13c1a3eab396',0,NULL);
CREATE TABLE task_cells (
    id VARCHAR(32) NOT NULL PRIMARY KEY REFERENCES base_cell (id), max_score FLOAT NOT NULL,
    cell_type VARCHAR(8) NOT NULL);
COMMIT;
