BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0005');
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
INSERT INTO "attempts" VALUES(1,'f5a6c2ad400e71c3d6d66f83','lesson c1057fb8e82f 7d15f6f38b32 9bb19ca606d4 06594706d2f1','zandari','sums','lesson','captures 9 [2, 5, 6, 14]','{"game":"zandari","ask":"captures","rules":{},"table":"6D 5C 2S AH","card":"9H"}',0,1,0,'wrong-sum','sums',0,2.90000000000000091038e-01,1798209768.58364);
INSERT INTO "attempts" VALUES(2,'f5a6c2ad400e71c3d6d66f83','puzzle c88615b48932 ec9d6ce2ac6f 717e46650549','pedro','off-five','puzzle','legal-cards[<Suit.CLUBS: ''C''>, [3D, 5S, 7H], [6S, 7C, 10C]]','{"game":"pedro","ask":"legal-cards","rules":{},"trump":"H","hand":"5D 3S 7C","trick":"7H 6D 10H"}',1,1,0,NULL,NULL,0,0.31,1798209771.4717);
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
INSERT INTO "classes" VALUES('bdc93a28e4c3fec8111484ac','GJ9TFD','9d7d8eb583571e9bdc76130899c6324c4c2352bdb9d32b254c777a6dfb4cd86b','Friday','{"zandari": {}, "pedro": {}}',NULL,0,0,NULL);
CREATE TABLE devices (
	hash TEXT NOT NULL, 
	learner TEXT, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE SET NULL
);
INSERT INTO "devices" VALUES('8f85927d61d1a35b287ac1bd0ec6c8e45328733a4453f91dd50e12d3a2f332be','5153bc2c06021457e0c9269b');
INSERT INTO "devices" VALUES('a7dae316859756de8a95c3ed81445cd6d960de0156934423cc8f6e9cf8558116','f5a6c2ad400e71c3d6d66f83');
INSERT INTO "devices" VALUES('ad5576c4d935ad75708de727c6dba1e3816b6a0922033a3592876f96012c7a17','70daafccb913ea50810131f7');
INSERT INTO "devices" VALUES('a29ff0811bdc2931ceb2a947dff3c2bbe9ffce865e9b582746f8071885a02560','a2fe1eedda226f3eef318c0b');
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
INSERT INTO "game_players" VALUES('2f6c3591b913fa0023583585','70daafccb913ea50810131f7',NULL,'Ana',0,'off',0,1);
INSERT INTO "game_players" VALUES('2f6c3591b913fa0023583585','a2fe1eedda226f3eef318c0b',NULL,'Ben',1,'off',0,2);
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
INSERT INTO "game_tables" VALUES('2f6c3591b913fa0023583585','T7T96R',NULL,'zandari','{"version":1,"rules":{},"level":"beginner","is_match":false,"face_up":false,"locked":false,"step":1,"deal":{"dealer":1,"score":[0,0],"pack":"AC 10H 7C JH AS KH 7S QC 7H 6S KS 6C QH 8D 3S QS 2D 5C 8C 3C 4S 6D 7D JD 10C 9C 2H 2S 8S 9S JS 5H 4D KC 5D JC 4H 10S 9D AH KD 10D 4C 3D 6H AD 3H 9H 2C QD 5S 8H","seed":"f2e571e92a492b9f","opponents":null,"number":1,"face_up":false,"began":1,"moves":[],"by_bots":[]},"previous":null,"ready":[],"take_back":null,"declined":[]}',0,1.79820977265112400054e+09,NULL,0);
CREATE TABLE learners (
	id TEXT NOT NULL, 
	state TEXT NOT NULL, 
	move_hash TEXT, 
	move_until DOUBLE, visitor_since DOUBLE, departure TEXT, 
	PRIMARY KEY (id), 
	UNIQUE (move_hash)
);
INSERT INTO "learners" VALUES('5153bc2c06021457e0c9269b','{"language":null,"rules":{},"preferences":{"teaches-8f85927d-0":"MzYHOfOgUFsIbKpEPWMOHe0BGNnaJFgd9D+ndkNckv8XW8nzpwLeBDTQJBompu0o18cag16XGFXEnR7TscOkESY3Vpx/u+LZ","teaches-8f85927d":0},"lessons":{},"places":{},"games":{},"open_puzzles":{},"saved_games":{},"exercises":{},"retries":{},"retakes":{},"scorepads":{},"days":[]}',NULL,NULL,1.79820976808058023447e+09,NULL);
INSERT INTO "learners" VALUES('f5a6c2ad400e71c3d6d66f83','{"language":null,"rules":{},"preferences":{"game":"pedro"},"lessons":{},"places":{"zandari":{"game":"zandari","lesson":"first-ten-minutes","step":"sum"}},"games":{"zandari":{"rating":789.0,"rated":1,"answered":1,"right":0,"too_bold":0,"too_timid":0,"best_streak":0,"daily":null,"session":null,"last_theme":"sums","last_source":"lesson","history":[{"at":"2026-12-25T14:42:48.583640Z","rated":1,"rating":789.0}],"skills":{"sums":{"tries":1,"right":0,"misses":1,"edge":-54.7,"review":{"due":"2026-12-25T14:52:48.583640Z","last":"2026-12-25T14:42:48.583640Z","phase":"learning","stability":0.212,"difficulty":6.4133}}},"misses":{"wrong-sum":1},"mistakes":{"1b572ee95f5a":{"puzzle":{"game":"zandari","ask":"captures","rules":{},"table":"6D 5C 2S AH","card":"9H"},"theme":"sums","rule":"wrong-sum","played":false,"at":"2026-12-25T14:42:48.583640Z"}},"seen":["1b572ee95f5a"],"deals":{}},"pedro":{"rating":907.7,"rated":1,"answered":1,"right":1,"too_bold":0,"too_timid":0,"best_streak":0,"daily":null,"session":null,"last_theme":"off-five","last_source":"puzzle","history":[{"at":"2026-12-25T14:42:51.471700Z","rated":1,"rating":907.7}],"skills":{"off-five":{"tries":1,"right":1,"misses":0,"edge":51.7,"review":null}},"misses":{},"mistakes":{},"seen":["80370e554582"],"deals":{"0a1b2c3d4e5f":{"at":"2026-12-25T14:42:52.116703Z","won":true,"bid_made":true,"cost":1.5,"theme":"off-five"}}}},"open_puzzles":{"pedro theme":{"version":2,"key":"f1e3d77fd1d3","written":{"game":"pedro","ask":"legal-cards","rules":{},"trump":"S","hand":"QH 8D 5C KD","trick":"4S KS 8S"},"theme":"off-five","source":"puzzle","asked_for":"ef2b408e6d8c","own_rules":false,"mistake":"","place":0,"rating":0.0,"rated":null,"hinted":false,"repeat":false,"solved":null,"answered_at":null}},"saved_games":{"zandari":{"version":2,"document":{"record":"record: 1\ngame: zandari\nrules: standard\ndealer: 2\nscore: 0 0\npack: JS 2H 4C 5D 8H 7H AD 8D 6H JD KH 2D 10S 10C 7D AH 8C AS JC 7S JH QD QS 4H 3H 10D QC 4D 6D 5C KC 3S 8S 9S 6S KD 3D 9D QH 6C 2C 10H KS 3C 4S 7C 9C 9H 5S 2S AC 5H\n","seed":"0","level":"beginner","coaching":"off","match":false,"number":1,"guide":"none","opponents":"none"}}},"exercises":{"lesson c1057fb8e82f 7d15f6f38b32 9bb19ca606d4":{"tries":0,"hinted":false,"watched":false,"taps":"take|6D","given_up":false,"clean":false},"puzzle c88615b48932 ec9d6ce2ac6f":{"tries":0,"hinted":false,"watched":false,"taps":"|5D","given_up":false,"clean":true},"puzzle f1e3d77fd1d3 cb4e37ec9576":{"tries":0,"hinted":true,"watched":false,"taps":"","given_up":false,"clean":null}},"retries":{},"retakes":{},"scorepads":{"d24149475bd09c5acb6913e2":{"game":"pedro","rules":{},"players":["Ana","","",""],"dealer":1,"lines":[{"dealer":0,"answers":{"bidder":"0","bid":"7","taken":"9"}}],"begun":"2026-12-25T14:42:51.822454Z"}},"days":["2026-12-25"]}',NULL,NULL,1.79820976829300832751e+09,NULL);
INSERT INTO "learners" VALUES('70daafccb913ea50810131f7','{}',NULL,NULL,1.79820977233979678155e+09,NULL);
INSERT INTO "learners" VALUES('a2fe1eedda226f3eef318c0b','{}',NULL,NULL,1.79820977250450468069e+09,NULL);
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
INSERT INTO "members" VALUES('f5a6c2ad400e71c3d6d66f83','bdc93a28e4c3fec8111484ac','Ana','ana',NULL);
CREATE TABLE names (
	device TEXT NOT NULL, 
	learner TEXT NOT NULL, 
	name TEXT NOT NULL, 
	PRIMARY KEY (device, learner), 
	FOREIGN KEY(device) REFERENCES devices (hash) ON DELETE CASCADE, 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "names" VALUES('8f85927d61d1a35b287ac1bd0ec6c8e45328733a4453f91dd50e12d3a2f332be','5153bc2c06021457e0c9269b','');
INSERT INTO "names" VALUES('a7dae316859756de8a95c3ed81445cd6d960de0156934423cc8f6e9cf8558116','f5a6c2ad400e71c3d6d66f83','');
INSERT INTO "names" VALUES('ad5576c4d935ad75708de727c6dba1e3816b6a0922033a3592876f96012c7a17','70daafccb913ea50810131f7','');
INSERT INTO "names" VALUES('a29ff0811bdc2931ceb2a947dff3c2bbe9ffce865e9b582746f8071885a02560','a2fe1eedda226f3eef318c0b','');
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
INSERT INTO "positions" VALUES('f5a6c2ad400e71c3d6d66f83','9bb19ca606d4','',0);
INSERT INTO "positions" VALUES('f5a6c2ad400e71c3d6d66f83','ec9d6ce2ac6f','',1);
INSERT INTO "positions" VALUES('f5a6c2ad400e71c3d6d66f83','cb4e37ec9576','hint',NULL);
CREATE TABLE presence (
	"key" TEXT NOT NULL, 
	topic TEXT NOT NULL, 
	seen DOUBLE NOT NULL, 
	away BOOLEAN NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "presence" VALUES('885addbc54cf35c5cba18079','d6a1fb980960b46dbae37c16',1.79820977238331246371e+09,0);
INSERT INTO "presence" VALUES('0be251263d8467f807a4c6ac','d6a1fb980960b46dbae37c16',1.79820977252657103538e+09,0);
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
CREATE TABLE scorepad_links (
	token TEXT NOT NULL, 
	learner TEXT NOT NULL, 
	pad TEXT NOT NULL, 
	PRIMARY KEY (token), 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE, 
	UNIQUE (learner, pad)
);
INSERT INTO "scorepad_links" VALUES('w7LTY7IbMUADQ2VmdKceABFRyOFEUVWD','f5a6c2ad400e71c3d6d66f83','d24149475bd09c5acb6913e2');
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
CREATE TABLE topics (
	"key" TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "topics" VALUES('010b33d168d29d56f541ace9',1798209768335);
INSERT INTO "topics" VALUES('053da5794e4e25277d53df2b',1798209768199);
INSERT INTO "topics" VALUES('113a010792617742025a2ec8',1798209771970);
INSERT INTO "topics" VALUES('d6a1fb980960b46dbae37c16',1798209772651);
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
INSERT INTO "wrong_codes" VALUES('address e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855',0,1.7982097682553963661e+09);
INSERT INTO "wrong_codes" VALUES('device a7dae316859756de8a95c3ed81445cd6d960de0156934423cc8f6e9cf8558116',0,1.7982097682553963661e+09);
INSERT INTO "wrong_codes" VALUES('device a29ff0811bdc2931ceb2a947dff3c2bbe9ffce865e9b582746f8071885a02560',0,1.79820977249038481708e+09);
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
COMMIT;
