BEGIN TRANSACTION;
CREATE TABLE alembic_version (version_num VARCHAR(32) NOT NULL);
INSERT INTO "alembic_version" VALUES('e43177bfe90b');
CREATE TABLE assignment (
    id VARCHAR(32) NOT NULL PRIMARY KEY, name VARCHAR(128) NOT NULL UNIQUE, duedate DATETIME,
    course_id VARCHAR(128) NOT NULL REFERENCES course (id));
INSERT INTO "assignment" VALUES('1b8812f6d7104310854269656f546f5d','stats','2026-03-14 21:59:00.000000','toy');
CREATE TABLE base_cell (
    id VARCHAR(32) NOT NULL PRIMARY KEY, name VARCHAR(128) NOT NULL,
    notebook_id VARCHAR(32) NOT NULL REFERENCES notebook (id), type VARCHAR(50),
    UNIQUE (name, notebook_id, type));
INSERT INTO "base_cell" VALUES('9f5ab7133380436883acf6085769e015','written','491404c7ef374810911454b198cb7a86','SolutionCell');
INSERT INTO "base_cell" VALUES('b5334f74909f45008a086afd41900598','written','491404c7ef374810911454b198cb7a86','GradeCell');
INSERT INTO "base_cell" VALUES('8e6d4351206146fd9a06c9190509546e','mean-answer','491404c7ef374810911454b198cb7a86','SolutionCell');
INSERT INTO "base_cell" VALUES('143a847c5a1243c8950535367f209858','mean','491404c7ef374810911454b198cb7a86','GradeCell');
INSERT INTO "base_cell" VALUES('710611bb3854459c860c0362a03ce79d','centred-answer','491404c7ef374810911454b198cb7a86','SolutionCell');
INSERT INTO "base_cell" VALUES('2e981dc6f19f4ebb95dd1527ed7de60d','centred','491404c7ef374810911454b198cb7a86','GradeCell');
INSERT INTO "base_cell" VALUES('83e7d4f2b9cf46d691ea5486f64f9244','hit_rate-answer','491404c7ef374810911454b198cb7a86','SolutionCell');
INSERT INTO "base_cell" VALUES('e890d377defc4c82ab98c43e7b521240','hit_rate','491404c7ef374810911454b198cb7a86','GradeCell');
CREATE TABLE comment (
    id VARCHAR(32) NOT NULL PRIMARY KEY, notebook_id VARCHAR(32) REFERENCES submitted_notebook (id),
    cell_id VARCHAR(32) REFERENCES base_cell (id), auto_comment TEXT, manual_comment TEXT,
    UNIQUE (cell_id, notebook_id));
INSERT INTO "comment" VALUES('5e17b42524514447be2f4c7ce2f75523','47d3e9122ee4495ea09a8d151f38d07c','8e6d4351206146fd9a06c9190509546e',NULL,NULL);
INSERT INTO "comment" VALUES('9686edaa8af74fbbbacc8d6454d32bea','47d3e9122ee4495ea09a8d151f38d07c','710611bb3854459c860c0362a03ce79d',NULL,NULL);
INSERT INTO "comment" VALUES('2b54f7074c2043f38efcd872f37ef144','47d3e9122ee4495ea09a8d151f38d07c','83e7d4f2b9cf46d691ea5486f64f9244',NULL,NULL);
INSERT INTO "comment" VALUES('a7ab2650d15e4ca6b7de7b8d496350c4','47d3e9122ee4495ea09a8d151f38d07c','9f5ab7133380436883acf6085769e015',NULL,'Fair');
INSERT INTO "comment" VALUES('b02516d199104f539611e057e51cbaf1','cd986a280ec14868859df3f2fd594e1f','8e6d4351206146fd9a06c9190509546e',NULL,NULL);
INSERT INTO "comment" VALUES('762b07ef67884a588488136940eb8079','cd986a280ec14868859df3f2fd594e1f','710611bb3854459c860c0362a03ce79d',NULL,NULL);
INSERT INTO "comment" VALUES('3a0d8cef844b461481627640ad731465','cd986a280ec14868859df3f2fd594e1f','83e7d4f2b9cf46d691ea5486f64f9244',NULL,NULL);
INSERT INTO "comment" VALUES('1e599d3b06ff45fc8eb5e3a93c9b8297','cd986a280ec14868859df3f2fd594e1f','9f5ab7133380436883acf6085769e015',NULL,'Fair');
INSERT INTO "comment" VALUES('d0fae05e36e74c03865ee34866233cc2','76cbf327644e4969bbfc3f6d5c92e4f3','8e6d4351206146fd9a06c9190509546e',NULL,NULL);
INSERT INTO "comment" VALUES('75e92b35acda43efbcf5fc39aa382022','76cbf327644e4969bbfc3f6d5c92e4f3','710611bb3854459c860c0362a03ce79d',NULL,NULL);
INSERT INTO "comment" VALUES('279b9bcaaa9848e5a06b444d7d7d79eb','76cbf327644e4969bbfc3f6d5c92e4f3','83e7d4f2b9cf46d691ea5486f64f9244',NULL,NULL);
INSERT INTO "comment" VALUES('916087600e114d3b96178477b0a3b199','76cbf327644e4969bbfc3f6d5c92e4f3','9f5ab7133380436883acf6085769e015',NULL,NULL);
CREATE TABLE course (id VARCHAR(128) NOT NULL PRIMARY KEY);
INSERT INTO "course" VALUES('toy');
CREATE TABLE course_enrolment (
    lesson TEXT NOT NULL,
    student_id TEXT NOT NULL,
    student TEXT NOT NULL,              -- a gradebook.students.Student, as JSON
    downloaded TEXT NOT NULL DEFAULT '',  -- format 1 only: digest of their files in Moodle
    PRIMARY KEY (lesson, student_id));
INSERT INTO "course_enrolment" VALUES('stats','312345622','{"id": "312345622", "name": "Student 02", "email": "", "participant": "12", "submitted_at": null, "extended_until": null, "is_draft": false, "worksheet_row": {"Identifier": "Participant 12", "Full name": "Student 02", "ID number": "312345622", "Email address": "", "Status": "No submission - -", "Grade": "", "Maximum grade": "100.00", "Grade can be changed": "Yes", "Last modified (submission)": "-", "Last modified (grade)": "-", "Feedback comments": ""}, "graded_at": null, "shows_nothing": true, "may_be_withdrawn": false, "lms_id": "", "canvas_row": {}}','');
INSERT INTO "course_enrolment" VALUES('stats','987654324','{"id": "987654324", "name": "Student 04", "email": "", "participant": "14", "submitted_at": null, "extended_until": null, "is_draft": false, "worksheet_row": {"Identifier": "Participant 14", "Full name": "Student 04", "ID number": "987654324", "Email address": "", "Status": "No submission - -", "Grade": "", "Maximum grade": "100.00", "Grade can be changed": "Yes", "Last modified (submission)": "-", "Last modified (grade)": "-", "Feedback comments": ""}, "graded_at": null, "shows_nothing": true, "may_be_withdrawn": false, "lms_id": "", "canvas_row": {}}','');
INSERT INTO "course_enrolment" VALUES('stats','012345674','{"id": "012345674", "name": "Student 01", "email": "", "participant": "11", "submitted_at": "2026-03-16T20:59:00Z", "extended_until": null, "is_draft": false, "worksheet_row": {"Identifier": "Participant 11", "Full name": "Student 01", "ID number": "012345674", "Email address": "", "Status": "Submitted for grading - -", "Grade": "", "Maximum grade": "100.00", "Grade can be changed": "Yes", "Last modified (submission)": "Monday, 16 March 2026, 10:59 PM", "Last modified (grade)": "-", "Feedback comments": ""}, "graded_at": null, "shows_nothing": false, "may_be_withdrawn": false, "lms_id": "", "canvas_row": {}}','');
INSERT INTO "course_enrolment" VALUES('stats','123456782','{"id": "123456782", "name": "Student 03", "email": "", "participant": "13", "submitted_at": "2026-03-14T20:59:00Z", "extended_until": null, "is_draft": false, "worksheet_row": {"Identifier": "Participant 13", "Full name": "Student 03", "ID number": "123456782", "Email address": "", "Status": "Submitted for grading - -", "Grade": "", "Maximum grade": "100.00", "Grade can be changed": "Yes", "Last modified (submission)": "Saturday, 14 March 2026, 10:59 PM", "Last modified (grade)": "-", "Feedback comments": ""}, "graded_at": null, "shows_nothing": false, "may_be_withdrawn": false, "lms_id": "", "canvas_row": {}}','');
CREATE TABLE course_format (version INTEGER NOT NULL);
INSERT INTO "course_format" VALUES(2);
CREATE TABLE course_import (
    lesson TEXT NOT NULL,
    number INTEGER NOT NULL,
    at TEXT NOT NULL,
    zone TEXT NOT NULL,      -- TIME_ZONE as it was
    body TEXT NOT NULL,      -- a gradebook.ledger.Import, as JSON
    undone BOOLEAN NOT NULL,
    PRIMARY KEY (lesson, number));
INSERT INTO "course_import" VALUES('stats',1,'2026-12-29T04:02:47.205852+00:00','Asia/Jerusalem','{"source":"first.zip, first.csv","entries":[{"students":["012345674"],"content":"74d0ecb6a1249fee1e3179e4f054dca6a836fc8e5233ed9a42800ca98b782947","work":"817ae57f5a0bca755bf95a53e78699c78efe43c8379121dce5e4693f62a870a2","how":"seen","time":"2026-03-14T20:59:00Z","lms":"Moodle","serial":202612290402,"address":"","doubt":null,"names":"012345674_312345622.ipynb","typed":"","exchange":{},"number":0}],"students":[{"id":"012345674","name":"Student 01","email":"","participant":"11","submitted_at":"2026-03-14T20:59:00Z","extended_until":null,"is_draft":false,"worksheet_row":{"Identifier":"Participant 11","Full name":"Student 01","ID number":"012345674","Email address":"","Status":"Submitted for grading - -","Grade":"","Maximum grade":"100.00","Grade can be changed":"Yes","Last modified (submission)":"Saturday, 14 March 2026, 10:59 PM","Last modified (grade)":"-","Feedback comments":""},"graded_at":null,"shows_nothing":false,"may_be_withdrawn":false,"lms_id":"","canvas_row":{}},{"id":"312345622","name":"Student 02","email":"","participant":"12","submitted_at":null,"extended_until":null,"is_draft":false,"worksheet_row":{"Identifier":"Participant 12","Full name":"Student 02","ID number":"312345622","Email address":"","Status":"No submission - -","Grade":"","Maximum grade":"100.00","Grade can be changed":"Yes","Last modified (submission)":"-","Last modified (grade)":"-","Feedback comments":""},"graded_at":null,"shows_nothing":true,"may_be_withdrawn":false,"lms_id":"","canvas_row":{}},{"id":"123456782","name":"Student 03","email":"","participant":"13","submitted_at":null,"extended_until":null,"is_draft":false,"worksheet_row":{"Identifier":"Participant 13","Full name":"Student 03","ID number":"123456782","Email address":"","Status":"No submission - -","Grade":"","Maximum grade":"100.00","Grade can be changed":"Yes","Last modified (submission)":"-","Last modified (grade)":"-","Feedback comments":""},"graded_at":null,"shows_nothing":true,"may_be_withdrawn":false,"lms_id":"","canvas_row":{}},{"id":"987654324","name":"Student 04","email":"","participant":"14","submitted_at":null,"extended_until":null,"is_draft":false,"worksheet_row":{"Identifier":"Participant 14","Full name":"Student 04","ID number":"987654324","Email address":"","Status":"No submission - -","Grade":"","Maximum grade":"100.00","Grade can be changed":"Yes","Last modified (submission)":"-","Last modified (grade)":"-","Feedback comments":""},"graded_at":null,"shows_nothing":true,"may_be_withdrawn":false,"lms_id":"","canvas_row":{}}],"teams":[],"removed":[],"has_roster":true}',0);
INSERT INTO "course_import" VALUES('stats',2,'2026-12-29T04:02:53.037497+00:00','Asia/Jerusalem','{"source":"later.zip, later.csv","entries":[{"students":["012345674"],"content":"b49cda2aed1e0f469afb09f5a98067d5149ec7613b56f650c3f4ce0168f88602","work":"d452ee74af9a430ea004c875c73a4b3c36b63f830469a6b93b527977df20f576","how":"seen","time":"2026-03-16T20:59:00Z","lms":"Moodle","serial":202612290402,"address":"","doubt":null,"names":"012345674_312345622.ipynb","typed":"","exchange":{},"number":0},{"students":["123456782"],"content":"8d9b36ae117f50739dac78c83bfa33a96178d061b234abb452d9c806cab346f8","work":"c05f919b724a901d56fe7457db459dcea15724e8dda8891cfcee6e53d1905be6","how":"seen","time":"2026-03-14T20:59:00Z","lms":"Moodle","serial":202612290402,"address":"","doubt":null,"names":"hw.ipynb","typed":"","exchange":{},"number":0}],"students":[{"id":"012345674","name":"Student 01","email":"","participant":"11","submitted_at":"2026-03-16T20:59:00Z","extended_until":null,"is_draft":false,"worksheet_row":{"Identifier":"Participant 11","Full name":"Student 01","ID number":"012345674","Email address":"","Status":"Submitted for grading - -","Grade":"","Maximum grade":"100.00","Grade can be changed":"Yes","Last modified (submission)":"Monday, 16 March 2026, 10:59 PM","Last modified (grade)":"-","Feedback comments":""},"graded_at":null,"shows_nothing":false,"may_be_withdrawn":false,"lms_id":"","canvas_row":{}},{"id":"312345622","name":"Student 02","email":"","participant":"12","submitted_at":null,"extended_until":null,"is_draft":false,"worksheet_row":{"Identifier":"Participant 12","Full name":"Student 02","ID number":"312345622","Email address":"","Status":"No submission - -","Grade":"","Maximum grade":"100.00","Grade can be changed":"Yes","Last modified (submission)":"-","Last modified (grade)":"-","Feedback comments":""},"graded_at":null,"shows_nothing":true,"may_be_withdrawn":false,"lms_id":"","canvas_row":{}},{"id":"123456782","name":"Student 03","email":"","participant":"13","submitted_at":"2026-03-14T20:59:00Z","extended_until":null,"is_draft":false,"worksheet_row":{"Identifier":"Participant 13","Full name":"Student 03","ID number":"123456782","Email address":"","Status":"Submitted for grading - -","Grade":"","Maximum grade":"100.00","Grade can be changed":"Yes","Last modified (submission)":"Saturday, 14 March 2026, 10:59 PM","Last modified (grade)":"-","Feedback comments":""},"graded_at":null,"shows_nothing":false,"may_be_withdrawn":false,"lms_id":"","canvas_row":{}},{"id":"987654324","name":"Student 04","email":"","participant":"14","submitted_at":null,"extended_until":null,"is_draft":false,"worksheet_row":{"Identifier":"Participant 14","Full name":"Student 04","ID number":"987654324","Email address":"","Status":"No submission - -","Grade":"","Maximum grade":"100.00","Grade can be changed":"Yes","Last modified (submission)":"-","Last modified (grade)":"-","Feedback comments":""},"graded_at":null,"shows_nothing":true,"may_be_withdrawn":false,"lms_id":"","canvas_row":{}}],"teams":[],"removed":[],"has_roster":true}',0);
INSERT INTO "course_import" VALUES('stats',3,'2026-12-29T04:02:55.027720+00:00','Asia/Jerusalem','{"source":"123456782: with 987654324","entries":[],"students":[],"teams":[[["123456782"],["123456782","987654324"],0]],"removed":[],"has_roster":false}',1);
INSERT INTO "course_import" VALUES('stats',4,'2026-12-29T04:02:56.893963+00:00','Asia/Jerusalem','{"source":"123456782: attempt 1 counts","entries":[{"students":["123456782"],"content":"8d9b36ae117f50739dac78c83bfa33a96178d061b234abb452d9c806cab346f8","work":"c05f919b724a901d56fe7457db459dcea15724e8dda8891cfcee6e53d1905be6","how":"chosen","time":"2026-03-15T08:00:00Z","lms":"Moodle","serial":202612290402,"address":"","doubt":null,"names":"hw.ipynb","typed":"","exchange":{},"number":0}],"students":[],"teams":[],"removed":[],"has_roster":false}',0);
CREATE TABLE course_mark (
    lesson TEXT NOT NULL,
    student_id TEXT NOT NULL,
    task TEXT NOT NULL,
    answer TEXT NOT NULL,    -- its digest
    mark TEXT NOT NULL,      -- a gradebook.marks.Hand, as JSON
    PRIMARY KEY (lesson, student_id, task, answer));
INSERT INTO "course_mark" VALUES('stats','012345674','written','9074b3b2d6203fadd50be29802324f282bf566b81baa7879306ea7af9007bf1e','[2.0, null, "\u05d9\u05e4\u05d4 \u05de\u05d0\u05d5\u05d3", 2.0]');
INSERT INTO "course_mark" VALUES('stats','312345622','written','9074b3b2d6203fadd50be29802324f282bf566b81baa7879306ea7af9007bf1e','[2.0, null, "\u05d9\u05e4\u05d4 \u05de\u05d0\u05d5\u05d3", 2.0]');
CREATE TABLE course_outcome (
    lesson TEXT NOT NULL,
    content TEXT NOT NULL,
    checks TEXT NOT NULL,
    tasks TEXT NOT NULL,     -- JSON: task -> [the answer's digest, its score]
    PRIMARY KEY (lesson, content));
CREATE TABLE course_result (
    notebook_id TEXT NOT NULL PRIMARY KEY,  -- submitted_notebook.id
    content TEXT NOT NULL,                  -- digest of the files that were graded
    checks TEXT NOT NULL,                   -- digest of what graded them
    result TEXT NOT NULL,                   -- a judge.result.Result, as JSON
    marked TEXT NOT NULL, attempt TEXT NOT NULL DEFAULT '{}', out_of TEXT NOT NULL DEFAULT '{}', shared TEXT NOT NULL DEFAULT '{}');
INSERT INTO "course_result" VALUES('47d3e9122ee4495ea09a8d151f38d07c','b49cda2aed1e0f469afb09f5a98067d5149ec7613b56f650c3f4ce0168f88602','ce2f085af7eeb1c63b395cf043437adeb6c75e5df7df23e234fafa0748cfd054','{"status": "graded", "language": "en", "verdicts": [{"name": "mean", "status": "passed", "score": 2, "max_score": 2, "reasons": [], "mistake": null, "example": null, "line": "", "aspects": [[["The sum over the count", "\u05d4\u05e1\u05db\u05d5\u05dd \u05d7\u05dc\u05e7\u05d9 \u05d4\u05db\u05de\u05d5\u05ea"], true], [["Negative values", "\u05e2\u05e8\u05db\u05d9\u05dd \u05e9\u05dc\u05d9\u05dc\u05d9\u05d9\u05dd"], true]], "see": "the-mean", "code": "def mean(values):\n    total = sum(values)\n    return total / len(values)", "further": [], "is_constant": false}, {"name": "centred", "status": "passed", "score": 3, "max_score": 3, "reasons": [], "mistake": null, "example": null, "line": "", "aspects": [[["Distances above the mean", "\u05de\u05e8\u05d7\u05e7\u05d9\u05dd \u05de\u05e2\u05dc \u05d4\u05de\u05de\u05d5\u05e6\u05e2"], true]], "see": "the-mean", "code": "def centred(values):\n    return np.array(values) - np.mean(values)", "further": [], "is_constant": false}, {"name": "hit_rate", "status": "passed", "score": 5, "max_score": 5, "reasons": [], "mistake": null, "example": null, "line": "", "aspects": [[["Hits over wanted", "\u05e4\u05d2\u05d9\u05e2\u05d5\u05ea \u05d7\u05dc\u05e7\u05d9 \u05de\u05d1\u05d5\u05e7\u05e9\u05d9\u05dd"], true], [["Nothing is wanted", "\u05d0\u05d9\u05df \u05de\u05d1\u05d5\u05e7\u05e9\u05d9\u05dd"], true], [["Other labels", "\u05ea\u05d5\u05d5\u05d9\u05d5\u05ea \u05d0\u05d7\u05e8\u05d5\u05ea"], true]], "see": "the-mean", "code": "def hit_rate(wanted, found):\n    wanted, found = np.array(wanted) == 1, np.array(found) == 1\n    return (wanted & found).sum() / wanted.sum()", "further": [], "is_constant": false}], "written": {"written": "Symmetry"}, "other_code": "", "notes": [], "doubts": [], "sandboxed": true, "aside": {"text": "", "pictures": {}, "misplaced": []}}','{"written": "9074b3b2d6203fadd50be29802324f282bf566b81baa7879306ea7af9007bf1e"}','{"content": "", "time": null, "partners": ["312345622"], "address": "", "is_withdrawn": false, "doubts": [], "work": "d452ee74af9a430ea004c875c73a4b3c36b63f830469a6b93b527977df20f576", "why": null}','{"written": 2.0}','{"flagged": 0, "mean score": [null, 0], "mean comment": null, "centred score": [null, 0], "centred comment": null, "hit_rate score": [null, 0], "hit_rate comment": null, "written score": [1.0, 0], "written comment": "Fair"}');
INSERT INTO "course_result" VALUES('cd986a280ec14868859df3f2fd594e1f','b49cda2aed1e0f469afb09f5a98067d5149ec7613b56f650c3f4ce0168f88602','ce2f085af7eeb1c63b395cf043437adeb6c75e5df7df23e234fafa0748cfd054','{"status": "graded", "language": "en", "verdicts": [{"name": "mean", "status": "passed", "score": 2, "max_score": 2, "reasons": [], "mistake": null, "example": null, "line": "", "aspects": [[["The sum over the count", "\u05d4\u05e1\u05db\u05d5\u05dd \u05d7\u05dc\u05e7\u05d9 \u05d4\u05db\u05de\u05d5\u05ea"], true], [["Negative values", "\u05e2\u05e8\u05db\u05d9\u05dd \u05e9\u05dc\u05d9\u05dc\u05d9\u05d9\u05dd"], true]], "see": "the-mean", "code": "def mean(values):\n    total = sum(values)\n    return total / len(values)", "further": [], "is_constant": false}, {"name": "centred", "status": "passed", "score": 3, "max_score": 3, "reasons": [], "mistake": null, "example": null, "line": "", "aspects": [[["Distances above the mean", "\u05de\u05e8\u05d7\u05e7\u05d9\u05dd \u05de\u05e2\u05dc \u05d4\u05de\u05de\u05d5\u05e6\u05e2"], true]], "see": "the-mean", "code": "def centred(values):\n    return np.array(values) - np.mean(values)", "further": [], "is_constant": false}, {"name": "hit_rate", "status": "passed", "score": 5, "max_score": 5, "reasons": [], "mistake": null, "example": null, "line": "", "aspects": [[["Hits over wanted", "\u05e4\u05d2\u05d9\u05e2\u05d5\u05ea \u05d7\u05dc\u05e7\u05d9 \u05de\u05d1\u05d5\u05e7\u05e9\u05d9\u05dd"], true], [["Nothing is wanted", "\u05d0\u05d9\u05df \u05de\u05d1\u05d5\u05e7\u05e9\u05d9\u05dd"], true], [["Other labels", "\u05ea\u05d5\u05d5\u05d9\u05d5\u05ea \u05d0\u05d7\u05e8\u05d5\u05ea"], true]], "see": "the-mean", "code": "def hit_rate(wanted, found):\n    wanted, found = np.array(wanted) == 1, np.array(found) == 1\n    return (wanted & found).sum() / wanted.sum()", "further": [], "is_constant": false}], "written": {"written": "Symmetry"}, "other_code": "", "notes": [], "doubts": [], "sandboxed": true, "aside": {"text": "", "pictures": {}, "misplaced": []}}','{"written": "9074b3b2d6203fadd50be29802324f282bf566b81baa7879306ea7af9007bf1e"}','{"content": "", "time": null, "partners": ["012345674"], "address": "", "is_withdrawn": false, "doubts": [], "work": "d452ee74af9a430ea004c875c73a4b3c36b63f830469a6b93b527977df20f576", "why": null}','{"written": 2.0}','{"flagged": 0, "mean score": [null, 0], "mean comment": null, "centred score": [null, 0], "centred comment": null, "hit_rate score": [null, 0], "hit_rate comment": null, "written score": [1.0, 0], "written comment": "Fair"}');
INSERT INTO "course_result" VALUES('76cbf327644e4969bbfc3f6d5c92e4f3','8d9b36ae117f50739dac78c83bfa33a96178d061b234abb452d9c806cab346f8','ce2f085af7eeb1c63b395cf043437adeb6c75e5df7df23e234fafa0748cfd054','{"status": "graded", "language": "en", "verdicts": [{"name": "mean", "status": "passed", "score": 2, "max_score": 2, "reasons": [], "mistake": null, "example": null, "line": "", "aspects": [[["The sum over the count", "\u05d4\u05e1\u05db\u05d5\u05dd \u05d7\u05dc\u05e7\u05d9 \u05d4\u05db\u05de\u05d5\u05ea"], true], [["Negative values", "\u05e2\u05e8\u05db\u05d9\u05dd \u05e9\u05dc\u05d9\u05dc\u05d9\u05d9\u05dd"], true]], "see": "the-mean", "code": "def mean(values):\n    total = sum(values)\n    return total / len(values)", "further": [], "is_constant": false}, {"name": "centred", "status": "passed", "score": 3, "max_score": 3, "reasons": [], "mistake": null, "example": null, "line": "", "aspects": [[["Distances above the mean", "\u05de\u05e8\u05d7\u05e7\u05d9\u05dd \u05de\u05e2\u05dc \u05d4\u05de\u05de\u05d5\u05e6\u05e2"], true]], "see": "the-mean", "code": "def centred(values):\n    return np.array(values) - np.mean(values)", "further": [], "is_constant": false}, {"name": "hit_rate", "status": "passed", "score": 5, "max_score": 5, "reasons": [], "mistake": null, "example": null, "line": "", "aspects": [[["Hits over wanted", "\u05e4\u05d2\u05d9\u05e2\u05d5\u05ea \u05d7\u05dc\u05e7\u05d9 \u05de\u05d1\u05d5\u05e7\u05e9\u05d9\u05dd"], true], [["Nothing is wanted", "\u05d0\u05d9\u05df \u05de\u05d1\u05d5\u05e7\u05e9\u05d9\u05dd"], true], [["Other labels", "\u05ea\u05d5\u05d5\u05d9\u05d5\u05ea \u05d0\u05d7\u05e8\u05d5\u05ea"], true]], "see": "the-mean", "code": "def hit_rate(wanted, found):\n    wanted, found = np.array(wanted) == 1, np.array(found) == 1\n    return (wanted & found).sum() / wanted.sum()", "further": [], "is_constant": false}], "written": {"written": ""}, "other_code": "", "notes": [], "doubts": [], "sandboxed": true, "aside": {"text": "", "pictures": {}, "misplaced": []}}','{}','{"content": "", "time": null, "partners": [], "address": "", "is_withdrawn": false, "doubts": [], "work": "c05f919b724a901d56fe7457db459dcea15724e8dda8891cfcee6e53d1905be6", "why": null}','{}','{}');
CREATE TABLE course_score (
    lesson TEXT NOT NULL,
    student_id TEXT NOT NULL,
    percent_off FLOAT NOT NULL DEFAULT 0,  -- as it was last applied
    told TEXT,               -- the gradebook.moves.Score that was last reported, as JSON
    was TEXT,                -- the one before a change that is not reported yet
    PRIMARY KEY (lesson, student_id));
INSERT INTO "course_score" VALUES('stats','012345674',20.0,'["graded", 8.6, 12.0]',NULL);
INSERT INTO "course_score" VALUES('stats','312345622',0.0,'["graded", 11.0, 12.0]',NULL);
INSERT INTO "course_score" VALUES('stats','123456782',10.0,'["graded", 8.8, 12.0]',NULL);
CREATE TABLE grade (
    id VARCHAR(32) NOT NULL PRIMARY KEY, notebook_id VARCHAR(32) REFERENCES submitted_notebook (id),
    cell_id VARCHAR(32) REFERENCES base_cell (id), auto_score FLOAT, manual_score FLOAT,
    extra_credit FLOAT, needs_manual_grade BOOLEAN NOT NULL, UNIQUE (cell_id, notebook_id));
INSERT INTO "grade" VALUES('0d5d0e2d4eaa4444888492cd074c16b5','47d3e9122ee4495ea09a8d151f38d07c','143a847c5a1243c8950535367f209858',2.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('83f33a92b90d4ca7a2690da8e6308d5a','47d3e9122ee4495ea09a8d151f38d07c','2e981dc6f19f4ebb95dd1527ed7de60d',3.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('f5218a7c9a144fcdacfad223fc440138','47d3e9122ee4495ea09a8d151f38d07c','e890d377defc4c82ab98c43e7b521240',5.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('b51799242ff445d3a8094be3d4031867','47d3e9122ee4495ea09a8d151f38d07c','b5334f74909f45008a086afd41900598',NULL,1.0,NULL,0);
INSERT INTO "grade" VALUES('a705bff44bcc44e9980d367aa7a5fadd','cd986a280ec14868859df3f2fd594e1f','143a847c5a1243c8950535367f209858',2.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('538f49980d72462e872d7bf952eae6f2','cd986a280ec14868859df3f2fd594e1f','2e981dc6f19f4ebb95dd1527ed7de60d',3.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('a7acd8702072472db5ef4fbe44ffdcac','cd986a280ec14868859df3f2fd594e1f','e890d377defc4c82ab98c43e7b521240',5.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('323232e1b8aa4855a09ff37fa076bc68','cd986a280ec14868859df3f2fd594e1f','b5334f74909f45008a086afd41900598',NULL,1.0,NULL,0);
INSERT INTO "grade" VALUES('5e66745dd13b4b23b4be77f966e7a1b9','76cbf327644e4969bbfc3f6d5c92e4f3','143a847c5a1243c8950535367f209858',2.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('790ac6f3940b432bb01a6959f4c274ce','76cbf327644e4969bbfc3f6d5c92e4f3','2e981dc6f19f4ebb95dd1527ed7de60d',3.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('972f03f81c3e46ea92ff05dc73497b1a','76cbf327644e4969bbfc3f6d5c92e4f3','e890d377defc4c82ab98c43e7b521240',5.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('de82f751c52f4f4ea144f4df82286044','76cbf327644e4969bbfc3f6d5c92e4f3','b5334f74909f45008a086afd41900598',0.0,NULL,NULL,0);
CREATE TABLE grade_cells (
    id VARCHAR(32) NOT NULL PRIMARY KEY REFERENCES base_cell (id), max_score FLOAT NOT NULL,
    cell_type VARCHAR(8) NOT NULL);
INSERT INTO "grade_cells" VALUES('b5334f74909f45008a086afd41900598',2.0,'markdown');
INSERT INTO "grade_cells" VALUES('143a847c5a1243c8950535367f209858',2.0,'code');
INSERT INTO "grade_cells" VALUES('2e981dc6f19f4ebb95dd1527ed7de60d',3.0,'code');
INSERT INTO "grade_cells" VALUES('e890d377defc4c82ab98c43e7b521240',5.0,'code');
CREATE TABLE notebook (
    id VARCHAR(32) NOT NULL PRIMARY KEY, name VARCHAR(128) NOT NULL,
    assignment_id VARCHAR(32) REFERENCES assignment (id), kernelspec VARCHAR(1024),
    UNIQUE (name, assignment_id));
INSERT INTO "notebook" VALUES('491404c7ef374810911454b198cb7a86','stats','1b8812f6d7104310854269656f546f5d','{"display_name": "Python 3", "language": "python", "name": "python3"}');
CREATE TABLE solution_cells (id VARCHAR(32) NOT NULL PRIMARY KEY REFERENCES base_cell (id));
INSERT INTO "solution_cells" VALUES('9f5ab7133380436883acf6085769e015');
INSERT INTO "solution_cells" VALUES('8e6d4351206146fd9a06c9190509546e');
INSERT INTO "solution_cells" VALUES('710611bb3854459c860c0362a03ce79d');
INSERT INTO "solution_cells" VALUES('83e7d4f2b9cf46d691ea5486f64f9244');
CREATE TABLE source_cell (
    id VARCHAR(32) NOT NULL PRIMARY KEY, name VARCHAR(128) NOT NULL, cell_type VARCHAR(8) NOT NULL,
    locked BOOLEAN NOT NULL, source TEXT, checksum VARCHAR(128),
    notebook_id VARCHAR(32) REFERENCES notebook (id), UNIQUE (name, notebook_id));
INSERT INTO "source_cell" VALUES('ca5392a585ff407da002b2c11d442472','written','markdown',0,'YOUR ANSWER HERE / כתבו כאן את תשובתכם','0238003a05ebe98fbaae599df1ea392c','491404c7ef374810911454b198cb7a86');
INSERT INTO "source_cell" VALUES('80819b82c22a401095c56732cfac1afa','mean-answer','code',0,'','561f96d5dd85125ced2a9ffac7ed5aba','491404c7ef374810911454b198cb7a86');
INSERT INTO "source_cell" VALUES('252e71a1c5b74e06b30132f14d2c8058','mean','code',1,'raise RuntimeError("Only the course''s own engine grades this cell.")','051a88467fb342f9396777f0e19526fe','491404c7ef374810911454b198cb7a86');
INSERT INTO "source_cell" VALUES('408bd884a77447d5a163dab0c2336101','centred-answer','code',0,'','63b1b4b2343fbae858fd3cac210daac7','491404c7ef374810911454b198cb7a86');
INSERT INTO "source_cell" VALUES('e75becac80d24f718693b4789717b52d','centred','code',1,'raise RuntimeError("Only the course''s own engine grades this cell.")','581152ef36c68829e6ed41d0ceef49a8','491404c7ef374810911454b198cb7a86');
INSERT INTO "source_cell" VALUES('80f074b1716c4bad9479fec79426ad1f','hit_rate-answer','code',0,'','c772c3081ba35aa86d6fec1606f9bec8','491404c7ef374810911454b198cb7a86');
INSERT INTO "source_cell" VALUES('d2d8c788f4e140d38fcc26cb1f76f1d1','hit_rate','code',1,'raise RuntimeError("Only the course''s own engine grades this cell.")','5c143a4f3cb2c16fda38f858df66ae37','491404c7ef374810911454b198cb7a86');
CREATE TABLE student (
    id VARCHAR(128) NOT NULL PRIMARY KEY, first_name VARCHAR(128), last_name VARCHAR(128),
    email VARCHAR(128), lms_user_id VARCHAR(128));
INSERT INTO "student" VALUES('012345674',NULL,'Student 01',NULL,NULL);
INSERT INTO "student" VALUES('312345622',NULL,'Student 02',NULL,NULL);
INSERT INTO "student" VALUES('123456782',NULL,'Student 03',NULL,NULL);
INSERT INTO "student" VALUES('987654324',NULL,'Student 04',NULL,NULL);
CREATE TABLE submitted_assignment (
    id VARCHAR(32) NOT NULL PRIMARY KEY, assignment_id VARCHAR(32) REFERENCES assignment (id),
    student_id VARCHAR(128) REFERENCES student (id), timestamp DATETIME, extension DATETIME,
    UNIQUE (assignment_id, student_id));
INSERT INTO "submitted_assignment" VALUES('fccfa73bfdc5493aa167f5d5c6b7321a','1b8812f6d7104310854269656f546f5d','012345674','2026-03-16 20:59:00.000000',NULL);
INSERT INTO "submitted_assignment" VALUES('e302f5d8bc6749f1ba984a16d10fd79b','1b8812f6d7104310854269656f546f5d','312345622','2026-03-16 20:59:00.000000','1970-01-06 12:01:00.000000');
INSERT INTO "submitted_assignment" VALUES('544f2b863a36401bb4830c43c706d40f','1b8812f6d7104310854269656f546f5d','123456782','2026-03-15 08:00:00.000000',NULL);
CREATE TABLE submitted_notebook (
    id VARCHAR(32) NOT NULL PRIMARY KEY,
    assignment_id VARCHAR(32) REFERENCES submitted_assignment (id),
    notebook_id VARCHAR(32) REFERENCES notebook (id), flagged BOOLEAN,
    late_submission_penalty FLOAT, UNIQUE (notebook_id, assignment_id));
INSERT INTO "submitted_notebook" VALUES('47d3e9122ee4495ea09a8d151f38d07c','fccfa73bfdc5493aa167f5d5c6b7321a','491404c7ef374810911454b198cb7a86',0,2.4);
INSERT INTO "submitted_notebook" VALUES('cd986a280ec14868859df3f2fd594e1f','e302f5d8bc6749f1ba984a16d10fd79b','491404c7ef374810911454b198cb7a86',0,NULL);
INSERT INTO "submitted_notebook" VALUES('76cbf327644e4969bbfc3f6d5c92e4f3','544f2b863a36401bb4830c43c706d40f','491404c7ef374810911454b198cb7a86',0,1.2);
CREATE TABLE task_cells (
    id VARCHAR(32) NOT NULL PRIMARY KEY REFERENCES base_cell (id), max_score FLOAT NOT NULL,
    cell_type VARCHAR(8) NOT NULL);
COMMIT;
