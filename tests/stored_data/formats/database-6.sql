BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0006');
CREATE TABLE attempts (
	id INTEGER NOT NULL, 
	learner TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	game TEXT NOT NULL, 
	theme TEXT NOT NULL, 
	source TEXT NOT NULL, 
	shape TEXT NOT NULL, 
	puzzle TEXT NOT NULL, 
	correct BOOLEAN NOT NULL, 
	first_try BOOLEAN NOT NULL, 
	hinted BOOLEAN NOT NULL, 
	rule TEXT, 
	skill TEXT, 
	lean INTEGER NOT NULL, 
	difficulty DOUBLE NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE, 
	CONSTRAINT attempts_once UNIQUE (learner, "key")
);
INSERT INTO "attempts" VALUES(1,'f26f118b3d1fb04f0f122e6b','puzzle 23fe1667ea6b 2683bb83aefb 0213af595ca2','zandari','sums','puzzle','captures 3 [2, 10, 12, 14]','{"game":"zandari","ask":"captures","rules":{},"table":"AC QS 10C 2H","card":"3S","form":"which"}',1,1,0,NULL,NULL,0,1.1000000000000002831e-01,1.79878114320563411718e+09);
INSERT INTO "attempts" VALUES(2,'f26f118b3d1fb04f0f122e6b','puzzle f0eddf5a1f2e 9083112d1ac9 f8fb8aa1c258','zandari','sums','puzzle','captures 10 [2, 6, 8, 13]','{"game":"zandari","ask":"captures","rules":{},"table":"8C 6S KD 2H","card":"10C"}',0,1,0,'must-capture','must-capture',0,1.60000000000000031086e-01,1.79878114328822898866e+09);
CREATE TABLE bookmarks (
	learner TEXT NOT NULL, 
	scope TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	value TEXT NOT NULL, 
	serial BIGINT NOT NULL, 
	PRIMARY KEY (learner, scope, "key"), 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE
);
CREATE TABLE classes (
	id TEXT NOT NULL, 
	code TEXT NOT NULL, 
	secret_hash TEXT NOT NULL, 
	title TEXT NOT NULL, 
	rules TEXT NOT NULL, 
	live TEXT, 
	turn INTEGER NOT NULL, 
	revealed BOOLEAN NOT NULL, slides TEXT, 
	PRIMARY KEY (id), 
	UNIQUE (code), 
	UNIQUE (secret_hash)
);
INSERT INTO "classes" VALUES('a222dae844a93214d2334cf0','KDYJNG','17744da6f0c8fb7cfa7bfe5e9597ab09c81a9fe29db5f4e4d57edc6b8cab686c','Monday','{"zandari": {}, "pedro": {}}',NULL,0,0,NULL);
CREATE TABLE deals (
	id INTEGER NOT NULL, 
	learner TEXT NOT NULL, 
	game TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	won BOOLEAN NOT NULL, 
	bid_made BOOLEAN, 
	cost DOUBLE, 
	theme TEXT, 
	repeat BOOLEAN DEFAULT 0 NOT NULL, 
	origin TEXT, 
	held_by TEXT, 
	play TEXT, 
	PRIMARY KEY (id), 
	CONSTRAINT deals_once UNIQUE (learner, game, "key"), 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "deals" VALUES(1,'f26f118b3d1fb04f0f122e6b','pedro','a87c7ddcc978',1.7987811439007120132e+09,0,NULL,0.0,NULL,0,NULL,NULL,'{"record":"record: 1\ngame: pedro\nrules: standard\ndealer: 2\nscore: 0 0\npack: KH 10H 10C QD AH 6H 3S AS 6C 10S 2C 9S 5D JH 3D AC 8S KS 5S AD JC 9C 9D 6S 3H 2S QH JS 4S 10D 4C 7C 7D 3C 7H KD QS 9H 6D KC 8C 8H QC 7S JD 4D 2H 5H 8D 5C 4H 2D\nseat 3: pass\nseat 4: bid 7\nseat 1: pass\nseat 2: pass\nseat 4: name H\nseat 3: pick 2S 3D 10C\nseat 4: pick 4S 8S 10D JS QD KS AC\nseat 1: pick 3S 4C 5S 6C 7C 7D JC AD AS\nseat 2: pick 2C 3C 6S 9C 9D 9S 10S KD\nseat 2: pick 2H 4H 5C 5H 8D\nseat 4: play AH\nseat 1: play 8H\nseat 2: play 5H\nseat 3: play 3H\nseat 4: play 6D\nseat 1: play 4D\nseat 2: play 7H\nseat 3: play 10H\nseat 3: play KH\nseat 4: play 6H\nseat 1: play 7S\nseat 2: play 2H\nseat 3: play QH\nseat 4: play 9H\nseat 1: play 8C\nseat 2: play 4H\nseat 3: play JH\nseat 4: play QS\nseat 1: play JD\nseat 2: play 5C\nseat 3: play 5D\nseat 4: play KC\nseat 1: play QC\nseat 2: play 8D\n","opponents":"cautious","not_own":[],"with_people":false}');
CREATE TABLE devices (
	hash TEXT NOT NULL, 
	learner TEXT, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE SET NULL
);
INSERT INTO "devices" VALUES('7b3d54809ac301fcd1bb876b1018510abb680c3bf557f910cd8abf128c3988df','f26f118b3d1fb04f0f122e6b');
INSERT INTO "devices" VALUES('a229da0a4133e9d650e2d54519d7eb610177e0dc25d4eb294802c7fbb8d641e7','c255005f44cf86ac5e1893f7');
INSERT INTO "devices" VALUES('90b694e07e258f3257423e2e094a98e3c224849a30522e6cfd3457dd0c481ed2','9cdc27ef5cc1babae6fda868');
CREATE TABLE exercises (
	learner TEXT NOT NULL, 
	scope TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	value TEXT NOT NULL, 
	serial BIGINT NOT NULL, 
	PRIMARY KEY (learner, scope, "key"), 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "exercises" VALUES('f26f118b3d1fb04f0f122e6b','','puzzle 23fe1667ea6b 2683bb83aefb','{"tries":0,"hinted":false,"watched":false,"taps":"1|","given_up":false,"clean":true}',1);
INSERT INTO "exercises" VALUES('f26f118b3d1fb04f0f122e6b','','puzzle f0eddf5a1f2e 9083112d1ac9','{"tries":0,"hinted":false,"watched":false,"taps":"stays|","given_up":false,"clean":false}',2);
CREATE TABLE game_players (
	table_id TEXT NOT NULL, 
	learner TEXT NOT NULL, 
	member TEXT, 
	nickname TEXT, 
	seat INTEGER, 
	help TEXT NOT NULL, 
	bot_plays BOOLEAN NOT NULL, 
	joined INTEGER NOT NULL, 
	PRIMARY KEY (table_id, learner), 
	FOREIGN KEY(table_id) REFERENCES game_tables (id) ON DELETE CASCADE, 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE, 
	FOREIGN KEY(member) REFERENCES members (learner) ON DELETE CASCADE, 
	UNIQUE (member)
);
INSERT INTO "game_players" VALUES('c2202eb47dc52494516879d7','c255005f44cf86ac5e1893f7',NULL,'Ana',0,'off',0,1);
INSERT INTO "game_players" VALUES('c2202eb47dc52494516879d7','9cdc27ef5cc1babae6fda868',NULL,'Ben',1,'off',0,2);
CREATE TABLE game_rounds (
	id TEXT NOT NULL, 
	class_id TEXT NOT NULL, 
	same_deal BOOLEAN NOT NULL, 
	ended BOOLEAN NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	UNIQUE (class_id)
);
CREATE TABLE game_tables (
	id TEXT NOT NULL, 
	code TEXT NOT NULL, 
	screen_key TEXT, 
	game TEXT NOT NULL, 
	state TEXT NOT NULL, 
	finished BOOLEAN NOT NULL, 
	touched DOUBLE NOT NULL, 
	round TEXT, 
	number INTEGER NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(round) REFERENCES game_rounds (id) ON DELETE CASCADE, 
	UNIQUE (code), 
	UNIQUE (screen_key)
);
INSERT INTO "game_tables" VALUES('c2202eb47dc52494516879d7','44XFKT',NULL,'zandari','{"version":2,"rules":{},"level":"beginner","is_match":false,"face_up":false,"locked":false,"step":3,"match":{"start":"record: 1\ngame: zandari\nrules: standard\ndealer: 1\nscore: 0 0\npack: AC 3C 9H 10S 7C KS 2D JH 10D AS 6D 4D 9S QS 5C JD AD 4H 5H 2C 5D QC AH KC 5S 2H JC KH 8D 10C QH 7S 3H 9C 6S JS 4S 2S 8S 3S 8H 6H 4C QD 7H 10H KD 8C 7D 9D 3D 6C\n","moves":["2D","10D takes 9H AC"],"played_by":["9cdc27ef5cc1babae6fda868","c255005f44cf86ac5e1893f7"],"hands_seen":[["c255005f44cf86ac5e1893f7",0],["9cdc27ef5cc1babae6fda868",1]],"seed":"650556344af34df6","opponents":null,"number":1,"face_up":false,"began":1,"level":"beginner","to_target":false},"ready":[],"take_back":null,"declined":[]}',0,1.79878114549666285517e+09,NULL,0);
CREATE TABLE learners (
	id TEXT NOT NULL, 
	settings TEXT NOT NULL, 
	move_hash TEXT, 
	move_until DOUBLE, visitor_since DOUBLE, notice TEXT, stamp BIGINT DEFAULT '0' NOT NULL, utc_offset INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (move_hash)
);
INSERT INTO "learners" VALUES('f26f118b3d1fb04f0f122e6b','{"language":null,"rules":{},"preferences":{"game":"pedro"}}',NULL,NULL,NULL,NULL,3056872355122398455,0);
INSERT INTO "learners" VALUES('c255005f44cf86ac5e1893f7','{}',NULL,NULL,1.79878114526446175568e+09,NULL,2031587026103347708,0);
INSERT INTO "learners" VALUES('9cdc27ef5cc1babae6fda868','{}',NULL,NULL,1.79878114531739377972e+09,NULL,4482296502266465730,0);
CREATE TABLE lesson_progress (
	learner TEXT NOT NULL, 
	scope TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	value TEXT NOT NULL, 
	serial BIGINT NOT NULL, 
	PRIMARY KEY (learner, scope, "key"), 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE
);
CREATE TABLE members (
	learner TEXT NOT NULL, 
	class_id TEXT NOT NULL, 
	nickname TEXT NOT NULL, 
	likeness TEXT NOT NULL, return_until DOUBLE, 
	PRIMARY KEY (learner), 
	FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE, 
	CONSTRAINT members_apart UNIQUE (class_id, likeness)
);
INSERT INTO "members" VALUES('f26f118b3d1fb04f0f122e6b','a222dae844a93214d2334cf0','Ana','ana',NULL);
CREATE TABLE mistakes (
	learner TEXT NOT NULL, 
	scope TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	value TEXT NOT NULL, 
	serial BIGINT NOT NULL, 
	PRIMARY KEY (learner, scope, "key"), 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "mistakes" VALUES('f26f118b3d1fb04f0f122e6b','zandari','16a334566960','{"puzzle":{"game":"zandari","ask":"captures","rules":{},"table":"8C 6S KD 2H","card":"10C"},"theme":"sums","rule":"must-capture","played":false,"at":"2027-01-01T05:25:43.288229Z"}',1);
CREATE TABLE names (
	device TEXT NOT NULL, 
	learner TEXT NOT NULL, 
	name TEXT NOT NULL, 
	PRIMARY KEY (device, learner), 
	FOREIGN KEY(device) REFERENCES devices (hash) ON DELETE CASCADE, 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "names" VALUES('7b3d54809ac301fcd1bb876b1018510abb680c3bf557f910cd8abf128c3988df','f26f118b3d1fb04f0f122e6b','Ana');
INSERT INTO "names" VALUES('a229da0a4133e9d650e2d54519d7eb610177e0dc25d4eb294802c7fbb8d641e7','c255005f44cf86ac5e1893f7','');
INSERT INTO "names" VALUES('90b694e07e258f3257423e2e094a98e3c224849a30522e6cfd3457dd0c481ed2','9cdc27ef5cc1babae6fda868','');
CREATE TABLE open_puzzles (
	learner TEXT NOT NULL, 
	scope TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	value TEXT NOT NULL, 
	serial BIGINT NOT NULL, 
	PRIMARY KEY (learner, scope, "key"), 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "open_puzzles" VALUES('f26f118b3d1fb04f0f122e6b','','zandari theme','{"version":2,"key":"f0eddf5a1f2e","written":{"game":"zandari","ask":"captures","rules":{},"table":"8C 6S KD 2H","card":"10C"},"theme":"sums","source":"puzzle","asked_for":"ad2dda0d1ecd","run":"","own_rules":false,"mistake":"","place":0,"rating":882.8,"rated":1,"hinted":false,"repeat":false,"solved":false,"answered_at":"2027-01-01T05:25:43.292590Z"}',4);
CREATE TABLE played_deals (
	learner TEXT NOT NULL, 
	set_id TEXT NOT NULL, 
	item TEXT NOT NULL, 
	game TEXT NOT NULL, 
	result TEXT, 
	PRIMARY KEY (learner, set_id, item), 
	FOREIGN KEY(learner) REFERENCES members (learner) ON DELETE CASCADE, 
	FOREIGN KEY(set_id) REFERENCES sets (id) ON DELETE CASCADE
);
CREATE TABLE positions (
	learner TEXT NOT NULL, 
	position TEXT NOT NULL, 
	help TEXT NOT NULL, 
	right_first BOOLEAN, 
	PRIMARY KEY (learner, position), 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "positions" VALUES('f26f118b3d1fb04f0f122e6b','2683bb83aefb','',1);
INSERT INTO "positions" VALUES('f26f118b3d1fb04f0f122e6b','9083112d1ac9','',0);
CREATE TABLE practice (
	learner TEXT NOT NULL, 
	scope TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	value TEXT NOT NULL, 
	serial BIGINT NOT NULL, 
	PRIMARY KEY (learner, scope, "key"), 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "practice" VALUES('f26f118b3d1fb04f0f122e6b','','zandari','{"rating":804.9,"rated":2,"answered":2,"right":1,"too_bold":0,"too_timid":0,"best_streak":0,"daily":null,"session":null,"last_theme":"sums","last_source":"puzzle","history":[{"at":"2027-01-01T05:25:43.205634Z","rated":1,"rating":882.8},{"at":"2027-01-01T05:25:43.288229Z","rated":2,"rating":804.9}],"skills":{"sums":{"tries":2,"right":1,"misses":0,"edge":-36.3,"review":null},"must-capture":{"tries":0,"right":0,"misses":1,"edge":-38.6,"review":{"due":"2027-01-01T05:35:43.288229Z","last":"2027-01-01T05:25:43.288229Z","phase":"learning","stability":0.212,"difficulty":6.4133}}},"misses":{"must-capture":1},"seen":["7d9c2e406efd","16a334566960"]}',2);
CREATE TABLE practice_days (
	learner TEXT NOT NULL, 
	scope TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	value TEXT NOT NULL, 
	serial BIGINT NOT NULL, 
	PRIMARY KEY (learner, scope, "key"), 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "practice_days" VALUES('f26f118b3d1fb04f0f122e6b','','2027-01-01','true',1);
CREATE TABLE presence (
	"key" TEXT NOT NULL, 
	topic TEXT NOT NULL, 
	seen DOUBLE NOT NULL, 
	away BOOLEAN NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "presence" VALUES('5b4f53f7b8c20ff95d8f62b3','ddb5a59db339105503c3b0d2',1.79878114528338694565e+09,0);
INSERT INTO "presence" VALUES('0fae03ced109a27833f8ae56','ddb5a59db339105503c3b0d2',1.79878114533095741275e+09,0);
CREATE TABLE record_drafts (
	learner TEXT NOT NULL, 
	scope TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	value TEXT NOT NULL, 
	serial BIGINT NOT NULL, 
	PRIMARY KEY (learner, scope, "key"), 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "record_drafts" VALUES('f26f118b3d1fb04f0f122e6b','','pedro','"record: 2\ngame: pedro\nrules: standard\ndealer: 2\n"',1);
CREATE TABLE results (
	learner TEXT NOT NULL, 
	set_id TEXT NOT NULL, 
	item TEXT NOT NULL, 
	game TEXT NOT NULL, 
	skill TEXT NOT NULL, 
	rule TEXT, 
	right_first BOOLEAN NOT NULL, 
	solved BOOLEAN NOT NULL, helped BOOLEAN DEFAULT 0 NOT NULL, repeated BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (learner, set_id, item), 
	FOREIGN KEY(learner) REFERENCES members (learner) ON DELETE CASCADE, 
	FOREIGN KEY(set_id) REFERENCES sets (id) ON DELETE CASCADE
);
CREATE TABLE saved_matches (
	learner TEXT NOT NULL, 
	scope TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	value TEXT NOT NULL, 
	serial BIGINT NOT NULL, 
	PRIMARY KEY (learner, scope, "key"), 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "saved_matches" VALUES('f26f118b3d1fb04f0f122e6b','pedro','own','{"version":3,"document":{"start":"record: 1\ngame: pedro\nrules: standard\ndealer: 2\nscore: 0 0\npack: KH 10H 10C QD AH 6H 3S AS 6C 10S 2C 9S 5D JH 3D AC 8S KS 5S AD JC 9C 9D 6S 3H 2S QH JS 4S 10D 4C 7C 7D 3C 7H KD QS 9H 6D KC 8C 8H QC 7S JD 4D 2H 5H 8D 5C 4H 2D\n","moves":["pass","bid 7","pass","pass","name H","pick 2S 3D 10C","pick 4S 8S 10D JS QD KS AC","pick 3S 4C 5S 6C 7C 7D JC AD AS","pick 2C 3C 6S 9C 9D 9S 10S KD","pick 2H 4H 5C 5H 8D","play AH","play 8H","play 5H","play 3H","play 6D","play 4D","play 7H","play 10H","play KH","play 6H","play 7S","play 2H","play QH","play 9H","play 8C","play 4H","play JH","play QS","play JD","play 5C","play 5D","play KC","play QC","play 8D"],"played_by":[null,null,"you",null,null,null,null,"you",null,null,null,"you",null,null,null,"you",null,null,null,null,"you",null,null,null,"you",null,null,null,"you",null,null,null,"you",null],"hands_seen":[["you",0]],"seed":"3","opponents":"cautious","number":1,"face_up":false,"began":0,"level":"beginner","to_target":false,"coaching":"off","guide":"none","helped":false,"to_beat":[]}}',2);
CREATE TABLE scorepad_links (
	token TEXT NOT NULL, 
	learner TEXT NOT NULL, 
	pad TEXT NOT NULL, 
	PRIMARY KEY (token), 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE, 
	UNIQUE (learner, pad)
);
CREATE TABLE scorepads (
	learner TEXT NOT NULL, 
	scope TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	value TEXT NOT NULL, 
	serial BIGINT NOT NULL, 
	PRIMARY KEY (learner, scope, "key"), 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "scorepads" VALUES('f26f118b3d1fb04f0f122e6b','','fe1fbf0e52ff4a03833d55f1','{"game":"pedro","rules":{},"players":["Ana","Ben","<b>Cy","دارا"],"dealer":1,"lines":[{"dealer":0,"answers":{"bidder":"1","bid":"8","taken":"6"}}],"begun":"2027-01-01T05:25:44.704310Z"}',2);
CREATE TABLE sets (
	id TEXT NOT NULL, 
	class_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	puzzles TEXT NOT NULL, 
	lessons TEXT NOT NULL, 
	assigned BOOLEAN NOT NULL, 
	made DOUBLE NOT NULL, "plan" TEXT, edited BOOLEAN DEFAULT 0 NOT NULL, deals TEXT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
CREATE TABLE teacher_keys (
	device TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	serial BIGINT NOT NULL, 
	learner TEXT, 
	PRIMARY KEY (device, secret), 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE SET NULL
);
INSERT INTO "teacher_keys" VALUES('7b3d54809ac301fcd1bb876b1018510abb680c3bf557f910cd8abf128c3988df','UxU7l0QipF4gl1maExV9U9GfMw3WwYiOiyYMHjMd9DXkYQdC4a9en3u9+Ms4gkPXFDvkVSYfVYX3KNV+qOCOgyve0JnQRUfw',1,'f26f118b3d1fb04f0f122e6b');
CREATE TABLE topics (
	"key" TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "topics" VALUES('2651369f799ec89f2388a495',1798781144725);
INSERT INTO "topics" VALUES('1398947f399ee789ae33e48c',1798781145197);
INSERT INTO "topics" VALUES('654ab6e4d10bd42fb37da79f',1798781145230);
INSERT INTO "topics" VALUES('ddb5a59db339105503c3b0d2',1798781145496);
CREATE TABLE votes (
	learner TEXT NOT NULL, 
	class_id TEXT NOT NULL, 
	turn INTEGER NOT NULL, 
	answer TEXT NOT NULL, 
	correct BOOLEAN NOT NULL, 
	PRIMARY KEY (learner, turn), 
	FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	FOREIGN KEY(learner) REFERENCES members (learner) ON DELETE CASCADE
);
CREATE TABLE wrong_codes (
	asker TEXT NOT NULL, 
	tries INTEGER NOT NULL, 
	since DOUBLE NOT NULL, 
	PRIMARY KEY (asker)
);
INSERT INTO "wrong_codes" VALUES('address e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855',0,1.79878114521964502332e+09);
INSERT INTO "wrong_codes" VALUES('device 7b3d54809ac301fcd1bb876b1018510abb680c3bf557f910cd8abf128c3988df',0,1.79878114521964502332e+09);
INSERT INTO "wrong_codes" VALUES('device 90b694e07e258f3257423e2e094a98e3c224849a30522e6cfd3457dd0c481ed2',0,1.79878114531524276736e+09);
CREATE INDEX ix_wrong_codes_since ON wrong_codes (since);
CREATE INDEX ix_devices_learner ON devices (learner);
CREATE INDEX ix_sets_class_id ON sets (class_id);
CREATE INDEX ix_names_learner ON names (learner);
CREATE INDEX ix_results_set_id ON results (set_id);
CREATE INDEX ix_learners_visitor_since ON learners (visitor_since);
CREATE INDEX ix_votes_turn ON votes (class_id, turn);
CREATE INDEX ix_presence_topic ON presence (topic);
CREATE INDEX ix_game_tables_round ON game_tables (round);
CREATE INDEX ix_game_players_learner ON game_players (learner);
CREATE INDEX ix_played_deals_set_id ON played_deals (set_id);
CREATE INDEX ix_deals_held_by ON deals (held_by);
CREATE INDEX ix_deals_latest ON deals (learner, game, id);
CREATE INDEX ix_teacher_keys_learner ON teacher_keys (learner);
COMMIT;
