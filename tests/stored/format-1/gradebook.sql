BEGIN TRANSACTION;
CREATE TABLE alembic_version (version_num VARCHAR(32) NOT NULL);
INSERT INTO "alembic_version" VALUES('e43177bfe90b');
CREATE TABLE assignment (
    id VARCHAR(32) NOT NULL PRIMARY KEY, name VARCHAR(128) NOT NULL UNIQUE, duedate DATETIME,
    course_id VARCHAR(128) NOT NULL REFERENCES course (id));
INSERT INTO "assignment" VALUES('d7fd82bb40544d9dab7349a2e53b827b','stats',NULL,'toy');
CREATE TABLE base_cell (
    id VARCHAR(32) NOT NULL PRIMARY KEY, name VARCHAR(128) NOT NULL,
    notebook_id VARCHAR(32) NOT NULL REFERENCES notebook (id), type VARCHAR(50),
    UNIQUE (name, notebook_id, type));
INSERT INTO "base_cell" VALUES('56599adf2ed543c79f70b4b55883345e','written','68ce74a5021a47c790c641c866108875','SolutionCell');
INSERT INTO "base_cell" VALUES('82e9157f6c5147c39b6014938775cfaf','written','68ce74a5021a47c790c641c866108875','GradeCell');
INSERT INTO "base_cell" VALUES('3d34d9b05b894634b172bc490eefe0cd','mean-answer','68ce74a5021a47c790c641c866108875','SolutionCell');
INSERT INTO "base_cell" VALUES('0f73c6d32efd4e419ba43c7e08421327','mean','68ce74a5021a47c790c641c866108875','GradeCell');
INSERT INTO "base_cell" VALUES('c3dc399206f644f4986c420bad3e6a72','centred-answer','68ce74a5021a47c790c641c866108875','SolutionCell');
INSERT INTO "base_cell" VALUES('690a886f864644329be2abec7b1aebd0','centred','68ce74a5021a47c790c641c866108875','GradeCell');
INSERT INTO "base_cell" VALUES('5594aee27f7f4b5bb9231f9deeafc46f','hit_rate-answer','68ce74a5021a47c790c641c866108875','SolutionCell');
INSERT INTO "base_cell" VALUES('6b13691655e344768b4e0c8ccb2a61d0','hit_rate','68ce74a5021a47c790c641c866108875','GradeCell');
CREATE TABLE comment (
    id VARCHAR(32) NOT NULL PRIMARY KEY, notebook_id VARCHAR(32) REFERENCES submitted_notebook (id),
    cell_id VARCHAR(32) REFERENCES base_cell (id), auto_comment TEXT, manual_comment TEXT,
    UNIQUE (cell_id, notebook_id));
INSERT INTO "comment" VALUES('2861577d682042b5893dc1fc82a830cc','6cd0eadb29c24ab085ce01e6ae781a35','3d34d9b05b894634b172bc490eefe0cd',NULL,NULL);
INSERT INTO "comment" VALUES('8e9207b560a54e2d86ab5cc512b08b1a','6cd0eadb29c24ab085ce01e6ae781a35','c3dc399206f644f4986c420bad3e6a72',NULL,NULL);
INSERT INTO "comment" VALUES('805925f8cfd449f7ad30cfba3f837ecd','6cd0eadb29c24ab085ce01e6ae781a35','5594aee27f7f4b5bb9231f9deeafc46f',NULL,NULL);
INSERT INTO "comment" VALUES('e9139ca7156142d0a86f24aa59ef08e8','6cd0eadb29c24ab085ce01e6ae781a35','56599adf2ed543c79f70b4b55883345e',NULL,'יפה מאוד');
INSERT INTO "comment" VALUES('de4901770fb34ddd9d2f51aba57d55f3','ae653c6791b547dcabcd019965d0723f','3d34d9b05b894634b172bc490eefe0cd',NULL,NULL);
INSERT INTO "comment" VALUES('73c91e5b9c26400dbd21cd68f3f6a054','ae653c6791b547dcabcd019965d0723f','c3dc399206f644f4986c420bad3e6a72',NULL,NULL);
INSERT INTO "comment" VALUES('f4469f9025b349cdaa5ea027e7630614','ae653c6791b547dcabcd019965d0723f','5594aee27f7f4b5bb9231f9deeafc46f',NULL,NULL);
INSERT INTO "comment" VALUES('1baff1c8e8d14ce882d77daabc43180d','ae653c6791b547dcabcd019965d0723f','56599adf2ed543c79f70b4b55883345e',NULL,NULL);
INSERT INTO "comment" VALUES('8e6014fffd7546f186585c8e6e09c434','00a92a495aff48d79afa90d9cf7bebe9','3d34d9b05b894634b172bc490eefe0cd',NULL,NULL);
INSERT INTO "comment" VALUES('88f86b9f653347d2838a5ddad212513a','00a92a495aff48d79afa90d9cf7bebe9','c3dc399206f644f4986c420bad3e6a72',NULL,NULL);
INSERT INTO "comment" VALUES('83575fe222b5447188f6298877ee37aa','00a92a495aff48d79afa90d9cf7bebe9','5594aee27f7f4b5bb9231f9deeafc46f',NULL,NULL);
INSERT INTO "comment" VALUES('8e7289dd62a649268ecdedd152ef671b','00a92a495aff48d79afa90d9cf7bebe9','56599adf2ed543c79f70b4b55883345e',NULL,NULL);
CREATE TABLE course (id VARCHAR(128) NOT NULL PRIMARY KEY);
INSERT INTO "course" VALUES('toy');
CREATE TABLE course_enrolment (
    lesson TEXT NOT NULL,
    student_id TEXT NOT NULL,
    student TEXT NOT NULL,              -- a model.standing.Student, as JSON
    downloaded TEXT NOT NULL DEFAULT '',  -- digest of their files in the last Moodle download
    PRIMARY KEY (lesson, student_id));
INSERT INTO "course_enrolment" VALUES('stats','012345674','{"id": "012345674", "name": "Simulated A", "email": "", "participant": "11", "submitted_at": "2027-03-14T12:05:00+00:00", "extended_until": null, "is_draft": false, "worksheet_row": {"Identifier": "Participant 11", "Full name": "Simulated A", "ID number": "012345674", "Email address": "", "Status": "Submitted for grading - -", "Grade": "", "Maximum grade": "100.00", "Grade can be changed": "Yes", "Last modified (submission)": "Sunday, 14 March 2027, 2:05 PM", "Last modified (grade)": "-", "Feedback comments": ""}}','e47d32f700e677da356fa05b4c9232ba4c96d953403025afacbb4411cf888150');
INSERT INTO "course_enrolment" VALUES('stats','123456782','{"id": "123456782", "name": "Simulated B", "email": "", "participant": "12", "submitted_at": "2027-03-14T12:05:00+00:00", "extended_until": null, "is_draft": false, "worksheet_row": {"Identifier": "Participant 12", "Full name": "Simulated B", "ID number": "123456782", "Email address": "", "Status": "Submitted for grading - -", "Grade": "", "Maximum grade": "100.00", "Grade can be changed": "Yes", "Last modified (submission)": "Sunday, 14 March 2027, 2:05 PM", "Last modified (grade)": "-", "Feedback comments": ""}}','fb3b389f68e64487b114ea175b4b3b4fd420d5d0703d4d2d88226d7f96b59a03');
INSERT INTO "course_enrolment" VALUES('stats','000123455','{"id": "000123455", "name": "Simulated C", "email": "", "participant": "13", "submitted_at": "2027-03-14T12:05:00+00:00", "extended_until": null, "is_draft": false, "worksheet_row": {"Identifier": "Participant 13", "Full name": "Simulated C", "ID number": "000123455", "Email address": "", "Status": "Submitted for grading - -", "Grade": "", "Maximum grade": "100.00", "Grade can be changed": "Yes", "Last modified (submission)": "Sunday, 14 March 2027, 2:05 PM", "Last modified (grade)": "-", "Feedback comments": ""}}','46d899db6c96dd56ed739de5cf44207596f84ab28c6b94188221493180ed9b32');
INSERT INTO "course_enrolment" VALUES('stats','987654324','{"id": "987654324", "name": "Simulated D", "email": "", "participant": "14", "submitted_at": null, "extended_until": null, "is_draft": false, "worksheet_row": {"Identifier": "Participant 14", "Full name": "Simulated D", "ID number": "987654324", "Email address": "", "Status": "No submission - -", "Grade": "", "Maximum grade": "100.00", "Grade can be changed": "Yes", "Last modified (submission)": "-", "Last modified (grade)": "-", "Feedback comments": ""}}','');
CREATE TABLE course_format (version INTEGER NOT NULL);
INSERT INTO "course_format" VALUES(1);
CREATE TABLE course_result (
    notebook_id TEXT NOT NULL PRIMARY KEY,  -- submitted_notebook.id
    content TEXT NOT NULL,                  -- digest of the files that were graded
    checks TEXT NOT NULL,                   -- digest of what graded them
    result TEXT NOT NULL,                   -- a model.result.Result, as JSON
    marked TEXT NOT NULL);
INSERT INTO "course_result" VALUES('6cd0eadb29c24ab085ce01e6ae781a35','e47d32f700e677da356fa05b4c9232ba4c96d953403025afacbb4411cf888150','32afc7318102a80b5a6add4dc96f3cb77d21f2d9a0046fb1dd8f9ebba6c782d8','{"status": "graded", "language": "he", "verdicts": [{"name": "mean", "status": "failed", "score": 0.0, "max_score": 2, "reasons": [["That is the middle of the range.", "\u05d6\u05d4 \u05d0\u05de\u05e6\u05e2 \u05d4\u05d8\u05d5\u05d5\u05d7."]], "mistake": "midrange", "example": ["mean([9, 1, 3])", "4.33333333333", "5.0"], "line": "", "aspects": [], "see": "the-mean", "code": "def mean(values):\n    return (min(values) + max(values)) / 2"}, {"name": "centred", "status": "passed", "score": 3, "max_score": 3, "reasons": [], "mistake": null, "example": null, "line": "", "aspects": [[["Distances above the mean", "\u05de\u05e8\u05d7\u05e7\u05d9\u05dd \u05de\u05e2\u05dc \u05d4\u05de\u05de\u05d5\u05e6\u05e2"], true]], "see": "the-mean", "code": "def centred(values):\n    return np.array(values) - np.mean(values)"}, {"name": "hit_rate", "status": "passed", "score": 5, "max_score": 5, "reasons": [], "mistake": null, "example": null, "line": "", "aspects": [[["Hits over wanted", "\u05e4\u05d2\u05d9\u05e2\u05d5\u05ea \u05d7\u05dc\u05e7\u05d9 \u05de\u05d1\u05d5\u05e7\u05e9\u05d9\u05dd"], true], [["Nothing is wanted", "\u05d0\u05d9\u05df \u05de\u05d1\u05d5\u05e7\u05e9\u05d9\u05dd"], true], [["Other labels", "\u05ea\u05d5\u05d5\u05d9\u05d5\u05ea \u05d0\u05d7\u05e8\u05d5\u05ea"], true]], "see": "the-mean", "code": "def hit_rate(wanted, found):\n    wanted, found = np.array(wanted) == 1, np.array(found) == 1\n    return (wanted & found).sum() / wanted.sum()"}], "written": {"written": "\u05e2\u05e8\u05db\u05d9\u05dd \u05e7\u05d9\u05e6\u05d5\u05e0\u05d9\u05d9\u05dd"}, "other_code": "", "notes": [], "doubts": [], "sandboxed": true}','{}');
INSERT INTO "course_result" VALUES('ae653c6791b547dcabcd019965d0723f','46d899db6c96dd56ed739de5cf44207596f84ab28c6b94188221493180ed9b32','32afc7318102a80b5a6add4dc96f3cb77d21f2d9a0046fb1dd8f9ebba6c782d8','{"status": "unreadable", "language": "", "verdicts": [], "written": {}, "other_code": "", "notes": [["`hw.pdf` is in PDF format, which cannot be graded. Hand in the `.ipynb` file itself.", "\u05d4\u05e7\u05d5\u05d1\u05e5 `hw.pdf` \u05d4\u05d5\u05d0 \u05d1\u05e4\u05d5\u05e8\u05de\u05d8 PDF, \u05e9\u05d0\u05d9 \u05d0\u05e4\u05e9\u05e8 \u05dc\u05d1\u05d3\u05d5\u05e7. \u05d4\u05d2\u05d9\u05e9\u05d5 \u05d0\u05ea \u05e7\u05d5\u05d1\u05e5 \u05d4-`.ipynb` \u05e2\u05e6\u05de\u05d5."]], "doubts": [], "sandboxed": true}','{}');
INSERT INTO "course_result" VALUES('00a92a495aff48d79afa90d9cf7bebe9','fb3b389f68e64487b114ea175b4b3b4fd420d5d0703d4d2d88226d7f96b59a03','32afc7318102a80b5a6add4dc96f3cb77d21f2d9a0046fb1dd8f9ebba6c782d8','{"status": "graded", "language": "en", "verdicts": [{"name": "mean", "status": "passed", "score": 2, "max_score": 2, "reasons": [], "mistake": null, "example": null, "line": "", "aspects": [[["The sum over the count", "\u05d4\u05e1\u05db\u05d5\u05dd \u05d7\u05dc\u05e7\u05d9 \u05d4\u05db\u05de\u05d5\u05ea"], true], [["Negative values", "\u05e2\u05e8\u05db\u05d9\u05dd \u05e9\u05dc\u05d9\u05dc\u05d9\u05d9\u05dd"], true]], "see": "the-mean", "code": "def mean(values):\n    total = sum(values)\n    return total / len(values)"}, {"name": "centred", "status": "passed", "score": 3, "max_score": 3, "reasons": [], "mistake": null, "example": null, "line": "", "aspects": [[["Distances above the mean", "\u05de\u05e8\u05d7\u05e7\u05d9\u05dd \u05de\u05e2\u05dc \u05d4\u05de\u05de\u05d5\u05e6\u05e2"], true]], "see": "the-mean", "code": "def centred(values):\n    return np.array(values) - np.mean(values)"}, {"name": "hit_rate", "status": "passed", "score": 5, "max_score": 5, "reasons": [], "mistake": null, "example": null, "line": "", "aspects": [[["Hits over wanted", "\u05e4\u05d2\u05d9\u05e2\u05d5\u05ea \u05d7\u05dc\u05e7\u05d9 \u05de\u05d1\u05d5\u05e7\u05e9\u05d9\u05dd"], true], [["Nothing is wanted", "\u05d0\u05d9\u05df \u05de\u05d1\u05d5\u05e7\u05e9\u05d9\u05dd"], true], [["Other labels", "\u05ea\u05d5\u05d5\u05d9\u05d5\u05ea \u05d0\u05d7\u05e8\u05d5\u05ea"], true]], "see": "the-mean", "code": "def hit_rate(wanted, found):\n    wanted, found = np.array(wanted) == 1, np.array(found) == 1\n    return (wanted & found).sum() / wanted.sum()"}], "written": {"written": "Outliers"}, "other_code": "", "notes": [], "doubts": [], "sandboxed": true}','{}');
CREATE TABLE grade (
    id VARCHAR(32) NOT NULL PRIMARY KEY, notebook_id VARCHAR(32) REFERENCES submitted_notebook (id),
    cell_id VARCHAR(32) REFERENCES base_cell (id), auto_score FLOAT, manual_score FLOAT,
    extra_credit FLOAT, needs_manual_grade BOOLEAN NOT NULL, UNIQUE (cell_id, notebook_id));
INSERT INTO "grade" VALUES('8da7e44544ca4daa86d53142a0c08fe6','6cd0eadb29c24ab085ce01e6ae781a35','0f73c6d32efd4e419ba43c7e08421327',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('f5d93f4081c14479a324789b01cb3b41','6cd0eadb29c24ab085ce01e6ae781a35','690a886f864644329be2abec7b1aebd0',3.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('2c22d2ccab1c4e14996fe84e6027ce78','6cd0eadb29c24ab085ce01e6ae781a35','6b13691655e344768b4e0c8ccb2a61d0',5.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('dd47c999f0ec41fc874a6a88aa5bb6ec','6cd0eadb29c24ab085ce01e6ae781a35','82e9157f6c5147c39b6014938775cfaf',NULL,1.5,NULL,0);
INSERT INTO "grade" VALUES('cdb49483a333478aabdaafbd129c4a98','ae653c6791b547dcabcd019965d0723f','0f73c6d32efd4e419ba43c7e08421327',NULL,NULL,NULL,1);
INSERT INTO "grade" VALUES('967a18a307ec4e0cbbd753150d43b16c','ae653c6791b547dcabcd019965d0723f','690a886f864644329be2abec7b1aebd0',NULL,NULL,NULL,1);
INSERT INTO "grade" VALUES('424c7748f4b249e0905cb500febaa01e','ae653c6791b547dcabcd019965d0723f','6b13691655e344768b4e0c8ccb2a61d0',NULL,NULL,NULL,1);
INSERT INTO "grade" VALUES('fc012e9a8c12419ba74a1661524cfc7d','ae653c6791b547dcabcd019965d0723f','82e9157f6c5147c39b6014938775cfaf',NULL,NULL,NULL,1);
INSERT INTO "grade" VALUES('99a433f39d8b493b82f1f7e11061dbf4','00a92a495aff48d79afa90d9cf7bebe9','0f73c6d32efd4e419ba43c7e08421327',2.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('bd549e0be3b74af488932c554b14ea62','00a92a495aff48d79afa90d9cf7bebe9','690a886f864644329be2abec7b1aebd0',3.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('a8eb44dd3f6f46899a342629dbf48369','00a92a495aff48d79afa90d9cf7bebe9','6b13691655e344768b4e0c8ccb2a61d0',5.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('475f436ad9114f538f907e40224b8d2b','00a92a495aff48d79afa90d9cf7bebe9','82e9157f6c5147c39b6014938775cfaf',NULL,NULL,NULL,1);
CREATE TABLE grade_cells (
    id VARCHAR(32) NOT NULL PRIMARY KEY REFERENCES base_cell (id), max_score FLOAT NOT NULL,
    cell_type VARCHAR(8) NOT NULL);
INSERT INTO "grade_cells" VALUES('82e9157f6c5147c39b6014938775cfaf',2.0,'markdown');
INSERT INTO "grade_cells" VALUES('0f73c6d32efd4e419ba43c7e08421327',2.0,'code');
INSERT INTO "grade_cells" VALUES('690a886f864644329be2abec7b1aebd0',3.0,'code');
INSERT INTO "grade_cells" VALUES('6b13691655e344768b4e0c8ccb2a61d0',5.0,'code');
CREATE TABLE notebook (
    id VARCHAR(32) NOT NULL PRIMARY KEY, name VARCHAR(128) NOT NULL,
    assignment_id VARCHAR(32) REFERENCES assignment (id), kernelspec VARCHAR(1024),
    UNIQUE (name, assignment_id));
INSERT INTO "notebook" VALUES('68ce74a5021a47c790c641c866108875','stats','d7fd82bb40544d9dab7349a2e53b827b','{"display_name": "Python 3", "language": "python", "name": "python3"}');
CREATE TABLE solution_cells (id VARCHAR(32) NOT NULL PRIMARY KEY REFERENCES base_cell (id));
INSERT INTO "solution_cells" VALUES('56599adf2ed543c79f70b4b55883345e');
INSERT INTO "solution_cells" VALUES('3d34d9b05b894634b172bc490eefe0cd');
INSERT INTO "solution_cells" VALUES('c3dc399206f644f4986c420bad3e6a72');
INSERT INTO "solution_cells" VALUES('5594aee27f7f4b5bb9231f9deeafc46f');
CREATE TABLE source_cell (
    id VARCHAR(32) NOT NULL PRIMARY KEY, name VARCHAR(128) NOT NULL, cell_type VARCHAR(8) NOT NULL,
    locked BOOLEAN NOT NULL, source TEXT, checksum VARCHAR(128),
    notebook_id VARCHAR(32) REFERENCES notebook (id), UNIQUE (name, notebook_id));
INSERT INTO "source_cell" VALUES('92bc9214228d4d38978c397fb45a2627','written','markdown',0,'YOUR ANSWER HERE / כתבו כאן את תשובתכם','0238003a05ebe98fbaae599df1ea392c','68ce74a5021a47c790c641c866108875');
INSERT INTO "source_cell" VALUES('7b2e108759d74423a7a06200912062d4','mean-answer','code',0,'','561f96d5dd85125ced2a9ffac7ed5aba','68ce74a5021a47c790c641c866108875');
INSERT INTO "source_cell" VALUES('b42e337ad5944d15a00fa11712a20468','mean','code',1,'raise RuntimeError("Only the course''s own engine grades this cell.")','051a88467fb342f9396777f0e19526fe','68ce74a5021a47c790c641c866108875');
INSERT INTO "source_cell" VALUES('1669cdb84e3047389d6a1f6dbe9643ef','centred-answer','code',0,'','63b1b4b2343fbae858fd3cac210daac7','68ce74a5021a47c790c641c866108875');
INSERT INTO "source_cell" VALUES('8f6616929d46491fb397780cab9ff56f','centred','code',1,'raise RuntimeError("Only the course''s own engine grades this cell.")','581152ef36c68829e6ed41d0ceef49a8','68ce74a5021a47c790c641c866108875');
INSERT INTO "source_cell" VALUES('c8683183f605479a85a18cd5b6c165cf','hit_rate-answer','code',0,'','c772c3081ba35aa86d6fec1606f9bec8','68ce74a5021a47c790c641c866108875');
INSERT INTO "source_cell" VALUES('ffcb437cd5124641a2411f81c00d24c5','hit_rate','code',1,'raise RuntimeError("Only the course''s own engine grades this cell.")','5c143a4f3cb2c16fda38f858df66ae37','68ce74a5021a47c790c641c866108875');
CREATE TABLE student (
    id VARCHAR(128) NOT NULL PRIMARY KEY, first_name VARCHAR(128), last_name VARCHAR(128),
    email VARCHAR(128), lms_user_id VARCHAR(128));
INSERT INTO "student" VALUES('012345674',NULL,'Simulated A',NULL,NULL);
INSERT INTO "student" VALUES('123456782',NULL,'Simulated B',NULL,NULL);
INSERT INTO "student" VALUES('000123455',NULL,'Simulated C',NULL,NULL);
INSERT INTO "student" VALUES('987654324',NULL,'Simulated D',NULL,NULL);
CREATE TABLE submitted_assignment (
    id VARCHAR(32) NOT NULL PRIMARY KEY, assignment_id VARCHAR(32) REFERENCES assignment (id),
    student_id VARCHAR(128) REFERENCES student (id), timestamp DATETIME, extension DATETIME,
    UNIQUE (assignment_id, student_id));
INSERT INTO "submitted_assignment" VALUES('df9d75d548d0484d8f10e28228ed291d','d7fd82bb40544d9dab7349a2e53b827b','012345674','2027-03-14 12:05:00.000000',NULL);
INSERT INTO "submitted_assignment" VALUES('b02f42b07c5d4ed4aa35dbe512cc25d7','d7fd82bb40544d9dab7349a2e53b827b','000123455','2027-03-14 12:05:00.000000',NULL);
INSERT INTO "submitted_assignment" VALUES('0f22e014a4894befbeaca4f4f9d58707','d7fd82bb40544d9dab7349a2e53b827b','123456782','2027-03-14 12:05:00.000000',NULL);
CREATE TABLE submitted_notebook (
    id VARCHAR(32) NOT NULL PRIMARY KEY,
    assignment_id VARCHAR(32) REFERENCES submitted_assignment (id),
    notebook_id VARCHAR(32) REFERENCES notebook (id), flagged BOOLEAN,
    late_submission_penalty FLOAT, UNIQUE (notebook_id, assignment_id));
INSERT INTO "submitted_notebook" VALUES('6cd0eadb29c24ab085ce01e6ae781a35','df9d75d548d0484d8f10e28228ed291d','68ce74a5021a47c790c641c866108875',0,NULL);
INSERT INTO "submitted_notebook" VALUES('ae653c6791b547dcabcd019965d0723f','b02f42b07c5d4ed4aa35dbe512cc25d7','68ce74a5021a47c790c641c866108875',1,NULL);
INSERT INTO "submitted_notebook" VALUES('00a92a495aff48d79afa90d9cf7bebe9','0f22e014a4894befbeaca4f4f9d58707','68ce74a5021a47c790c641c866108875',0,NULL);
CREATE TABLE task_cells (
    id VARCHAR(32) NOT NULL PRIMARY KEY REFERENCES base_cell (id), max_score FLOAT NOT NULL,
    cell_type VARCHAR(8) NOT NULL);
COMMIT;
