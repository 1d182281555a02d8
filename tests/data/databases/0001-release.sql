BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE chat_groups (
	id BIGINT NOT NULL, 
	title TEXT NOT NULL, 
	language TEXT, 
	newest_message_id BIGINT NOT NULL, 
	fool_id BIGINT, 
	moved_to BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "chat_groups" VALUES(-1002000000003,'Friday','en',34,5000000003,NULL);
INSERT INTO "chat_groups" VALUES(-1002000000006,'Club','sv',12,NULL,NULL);
INSERT INTO "chat_groups" VALUES(-4000000009,'Match','en',8,5000000008,NULL);
INSERT INTO "chat_groups" VALUES(-1002000000012,'Pause','en',9,NULL,NULL);
INSERT INTO "chat_groups" VALUES(-1002000000017,'Away','en',6,NULL,NULL);
INSERT INTO "chat_groups" VALUES(-1002000000020,'Strangers','en',8,NULL,NULL);
INSERT INTO "chat_groups" VALUES(-1002000000023,'Hurry','en',6,NULL,NULL);
INSERT INTO "chat_groups" VALUES(-1002000000026,'Mention','en',8,NULL,NULL);
INSERT INTO "chat_groups" VALUES(-1002000000029,'Break','en',6,5000000021,NULL);
INSERT INTO "chat_groups" VALUES(-1002000000032,'Newcomers','en',4,NULL,NULL);
CREATE TABLE notes (
	id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	written_at DOUBLE NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "notes" VALUES(116361421741140,5000000002,1799841600.0,'{"notice": "illegal", "facts": {"reason": "not_in_hand", "card": "6D", "top": null, "trump": "S"}}');
INSERT INTO "notes" VALUES(244157016006959,5000000007,1799841600.0,'{"text": "lowest", "commanded": false}');
INSERT INTO "notes" VALUES(148718352942307,5000000004,1799842800.0,'{"notice": "not_your_turn", "facts": {}}');
INSERT INTO "notes" VALUES(162995893399196,5000000007,1799842800.0,'{"text": "highest", "commanded": false}');
CREATE TABLE outages (
	ended_at DOUBLE NOT NULL, 
	started_at DOUBLE NOT NULL, 
	PRIMARY KEY (ended_at)
);
CREATE TABLE outbox (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	chat_id BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	table_id BIGINT, 
	data TEXT NOT NULL
);
INSERT INTO "outbox" VALUES(549,-1002000000003,'retire',NULL,'{"message": 17}');
INSERT INTO "outbox" VALUES(550,-1002000000003,'unpin',NULL,'{"message": 17}');
INSERT INTO "outbox" VALUES(551,-1002000000003,'pin',206255022706173,'{}');
INSERT INTO "outbox" VALUES(553,5000000013,'hand',218964381177698,'{"prompt": "reminder"}');
INSERT INTO "outbox" VALUES(555,5000000017,'hand',201202246506868,'{"prompt": "reminder"}');
INSERT INTO "outbox" VALUES(556,5000000013,'result',218964381177698,'{"turn": 4, "event": {"seat": 1, "card": "7H", "took": true, "led": false, "completed_trick": false, "went_out": false, "drew": null}, "by": "timeout"}');
INSERT INTO "outbox" VALUES(557,5000000013,'notice',218964381177698,'{"notice": "now_away", "facts": {"card": "7H", "took": true}}');
INSERT INTO "outbox" VALUES(558,5000000014,'turn',218964381177698,'{"turn": 5}');
INSERT INTO "outbox" VALUES(559,-1002000000017,'board',218964381177698,'{}');
INSERT INTO "outbox" VALUES(562,-1002000000020,'notice',155148254958748,'{"notice": "away_unreached", "facts": {"seat": 0, "user": 5000000015}}');
INSERT INTO "outbox" VALUES(563,5000000016,'turn',155148254958748,'{"turn": 3}');
INSERT INTO "outbox" VALUES(564,-1002000000020,'board',155148254958748,'{}');
INSERT INTO "outbox" VALUES(565,5000000017,'result',201202246506868,'{"turn": 0, "event": {"seat": 0, "card": "6C", "took": true, "led": false, "completed_trick": false, "went_out": false, "drew": null}, "by": "timeout"}');
INSERT INTO "outbox" VALUES(566,5000000017,'notice',201202246506868,'{"notice": "timed_out", "facts": {"card": "6C", "took": true}}');
INSERT INTO "outbox" VALUES(567,5000000018,'turn',201202246506868,'{"turn": 1}');
INSERT INTO "outbox" VALUES(568,-1002000000023,'board',201202246506868,'{}');
INSERT INTO "outbox" VALUES(570,-1002000000026,'mention',182634434918076,'{"turn": 1, "first": true}');
INSERT INTO "outbox" VALUES(571,-1002000000026,'board',182634434918076,'{}');
INSERT INTO "outbox" VALUES(572,5000000021,'refresh',160305108930513,'{}');
INSERT INTO "outbox" VALUES(573,5000000021,'delete',NULL,'{"message": 6}');
INSERT INTO "outbox" VALUES(574,-1002000000029,'board',160305108930513,'{}');
INSERT INTO "outbox" VALUES(575,-1002000000029,'unpin',160305108930513,'{}');
INSERT INTO "outbox" VALUES(576,-1002000000029,'ending',160305108930513,'{}');
INSERT INTO "outbox" VALUES(577,5000000002,'notice',NULL,'{"asked_in": "en", "aloud": false, "notice": "hint", "facts": {"card": "6H", "motive": "shed_weakest"}}');
INSERT INTO "outbox" VALUES(578,5000000002,'memory',206255022706173,'{"asked_in": "en", "aloud": false}');
INSERT INTO "outbox" VALUES(579,5000000002,'games',NULL,'{"asked_in": "en", "aloud": false}');
INSERT INTO "outbox" VALUES(580,5000000002,'record',160215742132726,'{"asked_in": "en"}');
INSERT INTO "outbox" VALUES(581,5000000002,'stats',NULL,'{"asked_in": "en"}');
INSERT INTO "outbox" VALUES(582,5000000002,'settings',NULL,'{"asked_in": "en", "page": "main"}');
INSERT INTO "outbox" VALUES(583,5000000002,'hand',206255022706173,'{"asked_in": "en", "aloud": false, "prompt": "asked"}');
INSERT INTO "outbox" VALUES(584,5000000002,'choice',206255022706173,'{"asked_in": "en", "aloud": false, "turn": 12, "moves": ["6H", "KH"]}');
INSERT INTO "outbox" VALUES(585,5000000002,'notice',NULL,'{"asked_in": "en", "notice": "illegal", "facts": {"reason": "not_in_hand", "card": "JD", "top": null, "trump": "S"}, "about": null}');
INSERT INTO "outbox" VALUES(586,5000000002,'notice',206255022706173,'{"asked_in": "en", "aloud": false, "notice": "menu", "facts": {"solo": false, "paused": false}}');
INSERT INTO "outbox" VALUES(587,-1002000000003,'stats',NULL,'{"asked_in": "en", "thread": 0, "reply_to": 27}');
INSERT INTO "outbox" VALUES(588,-1002000000003,'record',160215742132726,'{"asked_in": "en", "thread": 0, "reply_to": 28}');
INSERT INTO "outbox" VALUES(589,-1002000000003,'settings',NULL,'{"asked_in": "en", "page": "main", "thread": 0, "reply_to": 29}');
INSERT INTO "outbox" VALUES(590,-1002000000003,'notice',NULL,'{"asked_in": "en", "notice": "help", "facts": {"private": false}, "about": null, "thread": 0, "reply_to": 30}');
INSERT INTO "outbox" VALUES(591,-1002000000003,'notice',NULL,'{"asked_in": "en", "notice": "game_running", "facts": {}, "about": 206255022706173, "thread": 0, "reply_to": 31}');
INSERT INTO "outbox" VALUES(592,-1002000000003,'notice',NULL,'{"asked_in": "en", "notice": "not_made", "facts": {"note": "148718352942307"}, "about": null, "thread": 0, "reply_to": 32}');
INSERT INTO "outbox" VALUES(593,5000000002,'refresh',206255022706173,'{}');
INSERT INTO "outbox" VALUES(594,-1002000000003,'board',206255022706173,'{}');
INSERT INTO "outbox" VALUES(595,-1002000000003,'notice',NULL,'{"asked_in": "en", "notice": "more_time", "facts": {}, "about": null, "thread": 0, "reply_to": 33}');
INSERT INTO "outbox" VALUES(596,-1002000000003,'notice',NULL,'{"asked_in": "en", "notice": "anonymous", "facts": {"verb": "join"}, "about": null, "thread": 0, "reply_to": 34}');
INSERT INTO "outbox" VALUES(597,-1002000000003,'board',206255022706173,'{}');
INSERT INTO "outbox" VALUES(598,5000000003,'notice',NULL,'{"asked_in": "en", "notice": "cancel_counted", "facts": {"count": 2}, "about": null}');
INSERT INTO "outbox" VALUES(599,5000000005,'result',228936724516170,'{"turn": 20, "event": {"seat": 2, "card": "KH", "took": false, "led": false, "completed_trick": true, "went_out": false, "drew": null}, "by": "self", "tapped": [10, false]}');
INSERT INTO "outbox" VALUES(600,5000000005,'turn',228936724516170,'{"turn": 21}');
INSERT INTO "outbox" VALUES(601,-1002000000006,'board',228936724516170,'{}');
INSERT INTO "outbox" VALUES(602,-1002000000006,'notice',NULL,'{"asked_in": "sv", "notice": "bad_level", "facts": {"word": "m\u00e4stare"}, "about": null, "thread": 0, "reply_to": 11}');
INSERT INTO "outbox" VALUES(603,-1002000000006,'board',228936724516170,'{}');
INSERT INTO "outbox" VALUES(604,-1002000000006,'notice',228936724516170,'{"notice": "cancel_asked", "facts": {"seat": 1}}');
INSERT INTO "outbox" VALUES(605,5000000006,'notice',NULL,'{"asked_in": "ru", "notice": "bad_zone", "facts": {"word": "\u0410\u0442\u043b\u0430\u043d\u0442\u0438\u0434\u0430"}, "about": null}');
INSERT INTO "outbox" VALUES(606,5000000006,'hand',228936724516170,'{"asked_in": "ru", "prompt": "asked"}');
INSERT INTO "outbox" VALUES(607,5000000006,'notice',127986995290352,'{"asked_in": "ru", "notice": "seated_in"}');
INSERT INTO "outbox" VALUES(608,5000000005,'games',NULL,'{"asked_in": "sv", "verb": "hand", "argument": "", "turns": [[228936724516170, 21], [127986995290352, 0]]}');
INSERT INTO "outbox" VALUES(610,5000000007,'games',NULL,'{"asked_in": "en", "verb": "which", "argument": "162995893399196", "turns": [[177595436644344, 14], [83336925741565, 1]]}');
INSERT INTO "outbox" VALUES(611,5000000007,'notice',NULL,'{"asked_in": "en", "notice": "solo_running", "facts": {}, "about": 83336925741565}');
INSERT INTO "outbox" VALUES(612,5000000007,'notice',NULL,'{"asked_in": "en", "notice": "bad_word", "facts": {"word": "banana", "solo": true}, "about": null}');
INSERT INTO "outbox" VALUES(613,5000000008,'notice',NULL,'{"asked_in": "en", "notice": "confirm_resign", "facts": {"user": 5000000008}, "about": 177595436644344}');
INSERT INTO "outbox" VALUES(614,5000000008,'notice',NULL,'{"asked_in": "en", "notice": "confirm_forget", "facts": {"user": 5000000008}, "about": null}');
INSERT INTO "outbox" VALUES(615,5000000008,'notice',NULL,'{"asked_in": "en", "notice": "help", "facts": {"private": true}, "about": null}');
INSERT INTO "outbox" VALUES(616,5000000008,'notice',NULL,'{"asked_in": "en", "notice": "rules", "facts": {}, "about": null}');
INSERT INTO "outbox" VALUES(617,5000000010,'notice',NULL,'{"asked_in": "en", "notice": "already_paused", "facts": {}, "about": 170007449937497}');
INSERT INTO "outbox" VALUES(618,5000000010,'notice',NULL,'{"asked_in": "en", "notice": "illegal", "facts": {"reason": "rank_too_low", "card": "9C", "top": "JC", "trump": "S"}, "about": null}');
INSERT INTO "outbox" VALUES(619,5000000010,'notice',NULL,'{"asked_in": "en", "notice": "nothing_fits", "facts": {"top": "JC"}, "about": null}');
INSERT INTO "outbox" VALUES(620,5000000009,'settings',NULL,'{"asked_in": "en", "page": "orders", "edit": 10}');
INSERT INTO "outbox" VALUES(621,-1002000000012,'board',170007449937497,'{"fresh": true}');
INSERT INTO "outbox" VALUES(622,5000000012,'turn',8671629313865,'{"turn": 1}');
INSERT INTO "outbox" VALUES(623,5000000011,'notice',NULL,'{"asked_in": "en", "notice": "not_understood", "facts": {}, "about": null}');
INSERT INTO "outbox" VALUES(624,5000000023,'notice',NULL,'{"asked_in": "en", "notice": "welcome", "facts": {}, "about": null}');
INSERT INTO "outbox" VALUES(625,5000000024,'notice',NULL,'{"asked_in": "en", "notice": "welcome", "facts": {}, "about": null}');
INSERT INTO "outbox" VALUES(626,-1002000000032,'notice',NULL,'{"notice": "hello", "asked_in": "en"}');
INSERT INTO "outbox" VALUES(627,-1002000000032,'board',123052149845238,'{}');
INSERT INTO "outbox" VALUES(628,-1002000000032,'board',123052149845238,'{}');
INSERT INTO "outbox" VALUES(629,5000000024,'notice',NULL,'{"notice": "sleep_offer"}');
INSERT INTO "outbox" VALUES(630,5000000023,'notice',NULL,'{"notice": "sleep_offer"}');
INSERT INTO "outbox" VALUES(631,5000000024,'turn',123052149845238,'{"turn": 0}');
INSERT INTO "outbox" VALUES(632,-1002000000032,'board',123052149845238,'{}');
INSERT INTO "outbox" VALUES(633,5000000023,'hand',123052149845238,'{"prompt": "dealt"}');
INSERT INTO "outbox" VALUES(634,-1002000000032,'pin',123052149845238,'{}');
CREATE TABLE players (
	id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	language TEXT NOT NULL, 
	language_chosen BOOLEAN NOT NULL, 
	pictures BOOLEAN, 
	zone TEXT, 
	sleep_from INTEGER NOT NULL, 
	sleep_to INTEGER NOT NULL, 
	standing_order TEXT NOT NULL, 
	reachable BOOLEAN, 
	has_played BOOLEAN NOT NULL, 
	sleep_offered BOOLEAN NOT NULL, 
	zone_asked BOOLEAN NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES(5000000002,'Ann','en',0,1,NULL,23,8,'none',1,1,1,0);
INSERT INTO "players" VALUES(5000000003,'Bo','en',0,NULL,'Europe/Stockholm',23,8,'none',1,1,1,0);
INSERT INTO "players" VALUES(5000000004,'Cy','en',0,NULL,NULL,23,8,'plain',1,1,1,0);
INSERT INTO "players" VALUES(5000000005,'Åsa','sv',0,NULL,NULL,23,8,'none',1,1,1,0);
INSERT INTO "players" VALUES(5000000006,'Борис','ru',0,NULL,NULL,23,8,'none',1,1,1,0);
INSERT INTO "players" VALUES(5000000007,'Di','en',0,NULL,NULL,23,8,'none',1,1,1,0);
INSERT INTO "players" VALUES(5000000008,'Ed','en',0,NULL,NULL,23,8,'none',1,1,1,0);
INSERT INTO "players" VALUES(5000000009,'Hal','en',0,NULL,NULL,23,8,'none',1,1,1,0);
INSERT INTO "players" VALUES(5000000010,'Ivy','en',0,NULL,NULL,23,8,'none',1,1,1,0);
INSERT INTO "players" VALUES(5000000011,'Jo','en',0,NULL,NULL,23,8,'none',1,1,0,0);
INSERT INTO "players" VALUES(5000000012,'Kim','en',0,NULL,NULL,23,8,'none',1,1,0,0);
INSERT INTO "players" VALUES(5000000013,'Lo','en',0,NULL,NULL,23,8,'none',1,1,0,0);
INSERT INTO "players" VALUES(5000000014,'Max','en',0,NULL,NULL,23,8,'none',1,1,0,0);
INSERT INTO "players" VALUES(5000000015,'Nia','en',0,NULL,NULL,23,8,'none',0,1,0,0);
INSERT INTO "players" VALUES(5000000016,'Ola','en',0,NULL,NULL,23,8,'none',1,1,0,0);
INSERT INTO "players" VALUES(5000000017,'Pia','en',0,NULL,NULL,23,8,'none',1,1,0,0);
INSERT INTO "players" VALUES(5000000018,'Rex','en',0,NULL,NULL,23,8,'none',1,1,0,0);
INSERT INTO "players" VALUES(5000000019,'Sam','en',0,NULL,NULL,23,8,'none',0,1,0,0);
INSERT INTO "players" VALUES(5000000020,'Tia','en',0,NULL,NULL,23,8,'none',0,1,0,0);
INSERT INTO "players" VALUES(5000000021,'Fia','en',0,NULL,NULL,23,8,'none',1,1,1,0);
INSERT INTO "players" VALUES(5000000022,'Gus','en',0,NULL,NULL,23,8,'none',1,1,1,0);
INSERT INTO "players" VALUES(5000000023,'Uma','en',0,NULL,NULL,23,8,'none',1,1,0,0);
INSERT INTO "players" VALUES(5000000024,'Vi','en',0,NULL,NULL,23,8,'none',1,1,0,0);
CREATE TABLE pulse (
	id BIGINT NOT NULL, 
	alive_at DOUBLE NOT NULL, 
	last_outage_end DOUBLE NOT NULL, 
	refresh_after_id BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "pulse" VALUES(1,1799842800.0,0.0,NULL);
CREATE TABLE seats (
	table_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	is_open BOOLEAN NOT NULL, 
	lost BOOLEAN NOT NULL, 
	message_id BIGINT, 
	message_has_picture BOOLEAN NOT NULL, 
	message_turn INTEGER, 
	PRIMARY KEY (table_id, user_id)
);
INSERT INTO "seats" VALUES(160215742132726,5000000002,0,0,12,0,NULL);
INSERT INTO "seats" VALUES(160215742132726,5000000003,0,1,12,0,NULL);
INSERT INTO "seats" VALUES(160215742132726,5000000004,0,0,12,0,NULL);
INSERT INTO "seats" VALUES(129367683201179,5000000002,0,0,13,0,NULL);
INSERT INTO "seats" VALUES(129367683201179,5000000003,0,1,13,0,NULL);
INSERT INTO "seats" VALUES(206255022706173,5000000002,1,0,19,1,12);
INSERT INTO "seats" VALUES(206255022706173,5000000003,1,0,21,0,NULL);
INSERT INTO "seats" VALUES(206255022706173,5000000004,1,0,16,0,NULL);
INSERT INTO "seats" VALUES(228936724516170,5000000005,1,0,10,0,20);
INSERT INTO "seats" VALUES(228936724516170,5000000006,1,0,9,0,NULL);
INSERT INTO "seats" VALUES(127986995290352,5000000005,1,0,NULL,0,NULL);
INSERT INTO "seats" VALUES(127986995290352,5000000006,1,0,NULL,0,NULL);
INSERT INTO "seats" VALUES(90635417633957,5000000007,0,0,13,0,NULL);
INSERT INTO "seats" VALUES(90635417633957,5000000008,0,1,12,0,NULL);
INSERT INTO "seats" VALUES(177595436644344,5000000008,1,0,17,0,NULL);
INSERT INTO "seats" VALUES(177595436644344,5000000007,1,0,18,0,14);
INSERT INTO "seats" VALUES(83336925741565,5000000007,1,0,20,0,1);
INSERT INTO "seats" VALUES(170007449937497,5000000009,1,0,8,0,NULL);
INSERT INTO "seats" VALUES(170007449937497,5000000010,1,0,8,0,14);
INSERT INTO "seats" VALUES(11264796751209,5000000011,1,0,7,0,15);
INSERT INTO "seats" VALUES(218964381177698,5000000013,1,0,7,0,4);
INSERT INTO "seats" VALUES(218964381177698,5000000014,1,0,4,0,NULL);
INSERT INTO "seats" VALUES(155148254958748,5000000015,1,0,NULL,0,NULL);
INSERT INTO "seats" VALUES(155148254958748,5000000016,1,0,4,0,NULL);
INSERT INTO "seats" VALUES(201202246506868,5000000017,1,0,3,0,0);
INSERT INTO "seats" VALUES(201202246506868,5000000018,1,0,3,0,NULL);
INSERT INTO "seats" VALUES(182634434918076,5000000019,1,0,NULL,0,NULL);
INSERT INTO "seats" VALUES(182634434918076,5000000020,1,0,NULL,0,NULL);
INSERT INTO "seats" VALUES(160305108930513,5000000021,0,1,4,0,0);
INSERT INTO "seats" VALUES(160305108930513,5000000022,0,0,4,0,NULL);
INSERT INTO "seats" VALUES(270157755104006,5000000021,1,0,NULL,0,NULL);
INSERT INTO "seats" VALUES(270157755104006,5000000022,1,0,NULL,0,NULL);
INSERT INTO "seats" VALUES(8671629313865,5000000012,1,0,NULL,0,NULL);
INSERT INTO "seats" VALUES(123052149845238,5000000023,1,0,NULL,0,NULL);
INSERT INTO "seats" VALUES(123052149845238,5000000024,1,0,NULL,0,NULL);
CREATE TABLE seen_updates (
	id BIGINT NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "seen_updates" VALUES(500000001,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000002,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000003,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000004,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000005,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000006,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000007,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000008,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000009,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000010,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000011,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000012,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000013,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000014,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000015,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000016,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000017,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000018,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000019,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000020,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000021,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000022,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000023,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000024,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000025,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000026,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000027,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000028,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000029,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000030,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000031,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000032,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000033,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000034,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000035,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000036,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000037,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000038,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000039,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000040,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000041,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000042,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000043,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000044,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000045,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000046,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000047,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000048,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000049,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000050,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000051,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000052,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000053,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000054,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000055,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000056,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000057,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000058,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000059,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000060,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000061,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000062,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000063,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000064,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000065,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000066,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000067,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000068,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000069,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000070,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000071,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000072,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000073,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000074,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000075,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000076,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000077,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000078,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000079,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000080,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000081,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000082,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000083,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000084,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000085,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000086,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000087,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000088,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000089,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000090,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000091,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000092,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000093,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000094,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000095,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000096,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000097,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000098,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000099,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000100,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000101,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000102,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000103,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000104,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000105,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000106,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000107,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000108,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000109,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000110,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000111,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000112,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000113,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000114,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000115,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000116,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000117,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000118,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000119,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000120,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000121,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000122,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000123,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000124,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000125,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000126,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000127,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000128,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000129,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000130,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000131,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000132,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000133,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000134,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000135,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000136,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000137,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000138,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000139,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000140,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000141,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000142,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000143,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000144,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000145,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000146,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000147,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000148,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000149,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000150,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000151,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000152,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000153,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000154,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000155,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000156,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000157,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000158,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000159,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000160,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000161,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000162,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000163,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000164,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000165,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000166,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000167,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000168,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000169,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000170,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000171,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000172,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000173,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000174,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000175,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000176,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000177,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000178,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000179,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000180,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000181,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000182,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000183,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000184,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000185,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000186,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000187,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000188,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000189,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000190,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000191,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000192,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000193,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000194,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000195,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000196,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000197,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000198,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000199,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000200,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000201,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000202,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000203,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000204,1799842200.0);
INSERT INTO "seen_updates" VALUES(500000205,1799842200.0);
INSERT INTO "seen_updates" VALUES(500000206,1799842200.0);
INSERT INTO "seen_updates" VALUES(500000207,1799842200.0);
INSERT INTO "seen_updates" VALUES(500000208,1799842200.0);
INSERT INTO "seen_updates" VALUES(500000209,1799842200.0);
INSERT INTO "seen_updates" VALUES(500000210,1799842200.0);
INSERT INTO "seen_updates" VALUES(500000211,1799842200.0);
INSERT INTO "seen_updates" VALUES(500000212,1799842200.0);
INSERT INTO "seen_updates" VALUES(500000213,1799842200.0);
INSERT INTO "seen_updates" VALUES(500000214,1799842200.0);
INSERT INTO "seen_updates" VALUES(500000215,1799842200.0);
INSERT INTO "seen_updates" VALUES(500000216,1799842200.0);
INSERT INTO "seen_updates" VALUES(500000217,1799842200.0);
INSERT INTO "seen_updates" VALUES(500000218,1799842200.0);
INSERT INTO "seen_updates" VALUES(500000219,1799842200.0);
INSERT INTO "seen_updates" VALUES(500000220,1799842200.0);
INSERT INTO "seen_updates" VALUES(500000221,1799842200.0);
INSERT INTO "seen_updates" VALUES(500000222,1799842200.0);
INSERT INTO "seen_updates" VALUES(500000223,1799842200.0);
INSERT INTO "seen_updates" VALUES(500000224,1799842200.0);
INSERT INTO "seen_updates" VALUES(500000225,1799842200.0);
INSERT INTO "seen_updates" VALUES(500000226,1799842200.0);
INSERT INTO "seen_updates" VALUES(500000227,1799842200.0);
INSERT INTO "seen_updates" VALUES(500000228,1799842800.0);
INSERT INTO "seen_updates" VALUES(500000229,1799842800.0);
INSERT INTO "seen_updates" VALUES(500000230,1799842800.0);
INSERT INTO "seen_updates" VALUES(500000231,1799842800.0);
INSERT INTO "seen_updates" VALUES(500000232,1799842800.0);
INSERT INTO "seen_updates" VALUES(500000233,1799842800.0);
INSERT INTO "seen_updates" VALUES(500000234,1799842800.0);
INSERT INTO "seen_updates" VALUES(500000235,1799842800.0);
INSERT INTO "seen_updates" VALUES(500000236,1799842800.0);
INSERT INTO "seen_updates" VALUES(500000237,1799842800.0);
INSERT INTO "seen_updates" VALUES(500000238,1799842800.0);
INSERT INTO "seen_updates" VALUES(500000239,1799842800.0);
INSERT INTO "seen_updates" VALUES(500000240,1799842800.0);
INSERT INTO "seen_updates" VALUES(500000241,1799842800.0);
INSERT INTO "seen_updates" VALUES(500000242,1799842800.0);
INSERT INTO "seen_updates" VALUES(500000243,1799842800.0);
INSERT INTO "seen_updates" VALUES(500000244,1799842800.0);
INSERT INTO "seen_updates" VALUES(500000245,1799842800.0);
INSERT INTO "seen_updates" VALUES(500000246,1799842800.0);
INSERT INTO "seen_updates" VALUES(500000247,1799842800.0);
INSERT INTO "seen_updates" VALUES(500000248,1799842800.0);
INSERT INTO "seen_updates" VALUES(500000249,1799842800.0);
INSERT INTO "seen_updates" VALUES(500000250,1799842800.0);
INSERT INTO "seen_updates" VALUES(500000251,1799842800.0);
INSERT INTO "seen_updates" VALUES(500000252,1799842800.0);
INSERT INTO "seen_updates" VALUES(500000253,1799842800.0);
INSERT INTO "seen_updates" VALUES(500000254,1799842800.0);
INSERT INTO "seen_updates" VALUES(500000255,1799842800.0);
INSERT INTO "seen_updates" VALUES(500000256,1799842800.0);
INSERT INTO "seen_updates" VALUES(500000257,1799842800.0);
INSERT INTO "seen_updates" VALUES(500000258,1799842800.0);
INSERT INTO "seen_updates" VALUES(500000259,1799842800.0);
INSERT INTO "seen_updates" VALUES(500000260,1799842800.0);
INSERT INTO "seen_updates" VALUES(500000261,1799842800.0);
INSERT INTO "seen_updates" VALUES(500000262,1799842800.0);
INSERT INTO "seen_updates" VALUES(500000263,1799842800.0);
INSERT INTO "seen_updates" VALUES(500000264,1799842800.0);
INSERT INTO "seen_updates" VALUES(500000265,1799842800.0);
INSERT INTO "seen_updates" VALUES(500000266,1799842800.0);
INSERT INTO "seen_updates" VALUES(500000267,1799842800.0);
INSERT INTO "seen_updates" VALUES(500000268,1799842800.0);
INSERT INTO "seen_updates" VALUES(500000269,1799842800.0);
INSERT INTO "seen_updates" VALUES(500000270,1799842800.0);
INSERT INTO "seen_updates" VALUES(500000271,1799842800.0);
INSERT INTO "seen_updates" VALUES(500000272,1799842800.0);
INSERT INTO "seen_updates" VALUES(500000273,1799842800.0);
INSERT INTO "seen_updates" VALUES(500000274,1799842800.0);
INSERT INTO "seen_updates" VALUES(500000275,1799842800.0);
INSERT INTO "seen_updates" VALUES(500000276,1799842800.0);
CREATE TABLE tables (
	id BIGINT NOT NULL, 
	chat_id BIGINT NOT NULL, 
	thread_id BIGINT NOT NULL, 
	open_thread_id BIGINT, 
	phase TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	size INTEGER NOT NULL, 
	board_id BIGINT, 
	due_at DOUBLE, 
	finished_at DOUBLE, 
	document TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES(160215742132726,-1002000000003,0,NULL,'finished',39,3,4,NULL,1799841600.0,'{"options":{"pace":43200,"rules":{"follow_suit":false,"clear_tricks":false,"refill_to_five":false},"hints":false,"games":1},"seats":[{"name":"Ann","user_id":5000000002,"level":null,"joined":1,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":0,"lessons":[]},{"name":"Bo","user_id":5000000003,"level":null,"joined":2,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":1,"lessons":[]},{"name":"Cy","user_id":5000000004,"level":null,"joined":3,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":0,"lessons":[]}],"touched_at":1799841600.0,"phase":"finished","number":1,"game":{"state":{"rules":{"follow_suit":false,"clear_tricks":false,"refill_to_five":false},"trump":"H","hands":[[],["KH"],[]],"pile":["9S","TS","9D","7S","KC","AC","6C","8S","7D","JS","QC","KS","6S","TD","7H","JC","AS","JD","8D","8H","TH","7C","8C","TC","QS","KD","AD","QD","9H","QH","9C","6H","JH","6D","AH"],"stock":[],"turn":null,"leading":false,"played":[0,2],"out":[2,0],"loser":1,"moves_made":36,"cleared":[],"taken":[]},"deck":["KD","KC","TS","7S","9S","8H","9D","KH","QC","9C","QD","6C","8S","TD","7H","QH","JD","AC","KS","AH","7D","QS","9H","TH","JS","6H","JH","6S","AS","AD","JC","6D","7C","8D","8C","TC"],"salt":"380208a9ad45f23d3b1a11df587fd280","moves":["take","9S","TS","9D","7S","KC","AC","6C","8S","7D","JS","QC","KS","6S","TD","7H","JC","AS","JD","8D","8H","TH","7C","8C","TC","QS","KD","AD","QD","9H","QH","9C","6H","JH","6D","AH"],"recent":[{"event":{"seat":2,"card":"TC","took":false,"led":false,"completed_trick":true,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":2,"card":"QS","took":false,"led":true,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":0,"card":"KD","took":false,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":1,"card":"AD","took":false,"led":false,"completed_trick":true,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":1,"card":"QD","took":false,"led":true,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":2,"card":"9H","took":false,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":0,"card":"QH","took":false,"led":false,"completed_trick":true,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":0,"card":"9C","took":false,"led":true,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":1,"card":"6H","took":false,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":2,"card":"JH","took":false,"led":false,"completed_trick":true,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":2,"card":"6D","took":false,"led":true,"completed_trick":false,"went_out":true,"drew":null},"mover":"self"},{"event":{"seat":0,"card":"AH","took":false,"led":false,"completed_trick":false,"went_out":true,"drew":null},"mover":"self"}],"resigned":null},"turn":null,"paused_at":null,"desertion":null,"silenced_at":null,"probe_at":null,"reposted_at":0.0,"ending":"played_out","ending_owed":false,"ended_at":1799841600.0,"next_id":null}');
INSERT INTO "tables" VALUES(129367683201179,-1002000000003,0,NULL,'finished',3,2,10,NULL,1799841600.0,'{"options":{"pace":43200,"rules":{"follow_suit":false,"clear_tricks":false,"refill_to_five":false},"hints":false,"games":1},"seats":[{"name":"Bo","user_id":5000000003,"level":null,"joined":2,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":1,"lessons":[]},{"name":"Ann","user_id":5000000002,"level":null,"joined":1,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":0,"lessons":[]}],"touched_at":1799841600.0,"phase":"finished","number":1,"game":{"state":{"rules":{"follow_suit":false,"clear_tricks":false,"refill_to_five":false},"trump":"D","hands":[["7C","QC","6H","JH","8S"],["AH","8D","9C","7D","TH"]],"pile":["KD"],"stock":["TD","KH","9H","QS","6D","8H","TS","QD","6S","9D","7H","QH","6C","KC","9S","KS","JD","8C","JS","TC","AC","AD","AS","7S","JC"],"turn":null,"leading":false,"played":[],"out":[],"loser":0,"moves_made":0,"cleared":[],"taken":[]},"deck":["7C","AH","QC","8D","6H","9C","JH","7D","8S","TH","KD","TD","KH","9H","QS","6D","8H","TS","QD","6S","9D","7H","QH","6C","KC","9S","KS","JD","8C","JS","TC","AC","AD","AS","7S","JC"],"salt":"5eda92d864ac5db9d707107e855c3844","moves":[],"recent":[],"resigned":0},"turn":null,"paused_at":null,"desertion":null,"silenced_at":null,"probe_at":null,"reposted_at":0.0,"ending":"resigned","ending_owed":false,"ended_at":1799841600.0,"next_id":null}');
INSERT INTO "tables" VALUES(206255022706173,-1002000000003,0,0,'playing',18,3,26,1799877360.0,NULL,'{"options":{"pace":43200,"rules":{"follow_suit":false,"clear_tricks":false,"refill_to_five":false},"hints":true,"games":1},"seats":[{"name":"Ann","user_id":5000000002,"level":null,"joined":1,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":0,"lessons":[]},{"name":"Bo","user_id":5000000003,"level":null,"joined":2,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":true,"losses":0,"lessons":[]},{"name":"Cy","user_id":5000000004,"level":null,"joined":3,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":0,"lessons":[]}],"touched_at":1799841600.0,"phase":"playing","number":1,"game":{"state":{"rules":{"follow_suit":false,"clear_tricks":false,"refill_to_five":false},"trump":"S","hands":[["KH","AH","6H","TS","6S"],["KC","7S","9S","QS","QD","6D"],["6C","AD","8S","JD","AC","JH"]],"pile":["8D","8C","JC","7H","QH","QC","7D","9D","KD"],"stock":["JS","TD","KS","TC","9H","7C","9C","8H","AS","TH"],"turn":0,"leading":true,"played":[],"out":[],"loser":null,"moves_made":12,"cleared":[],"taken":["8S","9S"]},"deck":["9S","8C","7H","KH","7D","JC","KD","KC","6C","QH","QC","AD","AH","7S","9D","8S","8D","6H","QS","JD","AC","TS","QD","6D","JH","6S","JS","TD","KS","TC","9H","7C","9C","8H","AS","TH"],"salt":"f0e642f43328ad088ded3c9691eb79fa","moves":["9S","take","take","8D","8C","JC","7H","QH","QC","7D","9D","KD"],"recent":[{"event":{"seat":0,"card":"9S","took":false,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":1,"card":"9S","took":true,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":2,"card":"8S","took":true,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":0,"card":"8D","took":false,"led":true,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":1,"card":"8C","took":false,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":2,"card":"JC","took":false,"led":false,"completed_trick":true,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":2,"card":"7H","took":false,"led":true,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":0,"card":"QH","took":false,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":1,"card":"QC","took":false,"led":false,"completed_trick":true,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":1,"card":"7D","took":false,"led":true,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":2,"card":"9D","took":false,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":0,"card":"KD","took":false,"led":false,"completed_trick":true,"went_out":false,"drew":null},"mover":"self"}],"resigned":null},"turn":{"started":1799841600.0,"clock":{"left":43200.0,"since":1799842800.0,"sleep":null},"wake_at":null,"auto_at":null,"reminded":false,"more_time_given":true,"sleep_extended":false,"lessons":[]},"paused_at":null,"desertion":null,"silenced_at":null,"probe_at":null,"reposted_at":0.0,"ending":null,"ending_owed":false,"ended_at":null,"next_id":null}');
INSERT INTO "tables" VALUES(228936724516170,-1002000000006,2,2,'playing',18,3,4,1799877360.0,NULL,'{"options":{"pace":43200,"rules":{"follow_suit":true,"clear_tricks":true,"refill_to_five":true},"hints":false,"games":1},"seats":[{"name":"Astrid","user_id":null,"level":"easy","joined":2,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":0,"lessons":[]},{"name":"Борис","user_id":5000000006,"level":null,"joined":3,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":true,"losses":0,"lessons":[]},{"name":"Åsa","user_id":5000000005,"level":null,"joined":1,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":0,"lessons":[]}],"touched_at":1799841600.0,"phase":"playing","number":1,"game":{"state":{"rules":{"follow_suit":true,"clear_tricks":true,"refill_to_five":true},"trump":"H","hands":[["9H","8H","TC","8D","KD"],["8S","TS","6S","9C","JD"],["7H","KC","AD","8C","QD","AH"]],"pile":[],"stock":["QC","TD","9S","6D","7D","KS"],"turn":2,"leading":true,"played":[],"out":[],"loser":null,"moves_made":21,"cleared":["QS","TH","QH","6C","7C","JC","7S","JS","AS","AC","9D","6H","JH","KH"],"taken":["AH"]},"deck":["AH","TH","6C","9H","8S","7H","QS","KH","KC","8H","JC","AD","6H","7S","8C","QH","AC","7C","JS","AS","TS","6S","QD","9D","TC","9C","8D","JH","KD","JD","QC","TD","9S","6D","7D","KS"],"salt":"b62ac1fea5f09e6345ddb87da81aa40a","moves":["AH","take","take","QS","TH","QH","6C","7C","JC","7S","JS","AS","AC","KH","take","9D","AH","take","6H","JH","KH"],"recent":[{"event":{"seat":1,"card":"7S","took":false,"led":true,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":2,"card":"JS","took":false,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":0,"card":"AS","took":false,"led":false,"completed_trick":true,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":0,"card":"AC","took":false,"led":true,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":1,"card":"KH","took":false,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":2,"card":"KH","took":true,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":0,"card":"9D","took":false,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":1,"card":"AH","took":false,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":2,"card":"AH","took":true,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":0,"card":"6H","took":false,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":1,"card":"JH","took":false,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":2,"card":"KH","took":false,"led":false,"completed_trick":true,"went_out":false,"drew":null},"mover":"self"}],"resigned":null},"turn":{"started":1799842800.0,"clock":{"left":43200.0,"since":1799842800.0,"sleep":null},"wake_at":null,"auto_at":null,"reminded":false,"more_time_given":false,"sleep_extended":false,"lessons":[]},"paused_at":null,"desertion":null,"silenced_at":null,"probe_at":null,"reposted_at":0.0,"ending":null,"ending_owed":false,"ended_at":null,"next_id":null}');
INSERT INTO "tables" VALUES(127986995290352,-1002000000006,0,0,'lobby',1,2,9,1799928000.0,NULL,'{"options":{"pace":172800,"rules":{"follow_suit":false,"clear_tricks":false,"refill_to_five":false},"hints":false,"games":1},"seats":[{"name":"Åsa","user_id":5000000005,"level":null,"joined":1,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":0,"lessons":[]},{"name":"Борис","user_id":5000000006,"level":null,"joined":2,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":0,"lessons":[]}],"touched_at":1799841600.0,"phase":"lobby","number":1,"game":null,"turn":null,"paused_at":null,"desertion":null,"silenced_at":null,"probe_at":null,"reposted_at":0.0,"ending":null,"ending_owed":false,"ended_at":null,"next_id":null}');
INSERT INTO "tables" VALUES(90635417633957,-4000000009,0,NULL,'finished',35,2,4,NULL,1799841600.0,'{"options":{"pace":43200,"rules":{"follow_suit":false,"clear_tricks":false,"refill_to_five":false},"hints":false,"games":2},"seats":[{"name":"Ed","user_id":5000000008,"level":null,"joined":2,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":1,"lessons":[]},{"name":"Di","user_id":5000000007,"level":null,"joined":1,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":0,"lessons":[]}],"touched_at":1799841600.0,"phase":"finished","number":1,"game":{"state":{"rules":{"follow_suit":false,"clear_tricks":false,"refill_to_five":false},"trump":"C","hands":[["KS","TC","QS","JC"],[]],"pile":["9C","QC","KC","7D","TD","QH","KD","7H","AH","6S","8S","9D","9S","6H","JH","JD","JS","8D","KH","AD","TS","6D","7S","AS","7C","9H","6C","8H","TH","QD","8C","AC"],"stock":[],"turn":null,"leading":false,"played":[1],"out":[1],"loser":0,"moves_made":33,"cleared":[],"taken":["JC"]},"deck":["9S","KC","7C","7H","QH","7D","TD","KH","QC","AC","9C","AH","JH","KD","6S","JS","8S","6C","KS","6H","9D","8C","TH","8D","JD","AD","TS","9H","7S","JC","6D","TC","AS","8H","QD","QS"],"salt":"523d2a54cdaaac43936aa40cacc66a57","moves":["QC","KC","7D","TD","QH","KD","7H","AH","6S","8S","9D","9S","6H","JH","JD","JS","8D","KH","AD","TS","6D","7S","AS","7C","9H","6C","8H","TH","QD","8C","JC","take","AC"],"recent":[{"event":{"seat":1,"card":"7S","took":false,"led":false,"completed_trick":true,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":1,"card":"AS","took":false,"led":true,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":0,"card":"7C","took":false,"led":false,"completed_trick":true,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":0,"card":"9H","took":false,"led":true,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":1,"card":"6C","took":false,"led":false,"completed_trick":true,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":1,"card":"8H","took":false,"led":true,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":0,"card":"TH","took":false,"led":false,"completed_trick":true,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":0,"card":"QD","took":false,"led":true,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":1,"card":"8C","took":false,"led":false,"completed_trick":true,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":1,"card":"JC","took":false,"led":true,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":0,"card":"JC","took":true,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":1,"card":"AC","took":false,"led":false,"completed_trick":false,"went_out":true,"drew":null},"mover":"self"}],"resigned":null},"turn":null,"paused_at":null,"desertion":null,"silenced_at":null,"probe_at":null,"reposted_at":0.0,"ending":"played_out","ending_owed":false,"ended_at":1799841600.0,"next_id":177595436644344}');
INSERT INTO "tables" VALUES(177595436644344,-4000000009,0,0,'playing',15,2,8,1799876160.0,NULL,'{"options":{"pace":43200,"rules":{"follow_suit":false,"clear_tricks":false,"refill_to_five":false},"hints":false,"games":2},"seats":[{"name":"Di","user_id":5000000007,"level":null,"joined":1,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":0,"lessons":[]},{"name":"Ed","user_id":5000000008,"level":null,"joined":2,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":1,"lessons":[]}],"touched_at":1799841600.0,"phase":"playing","number":2,"game":{"state":{"rules":{"follow_suit":false,"clear_tricks":false,"refill_to_five":false},"trump":"S","hands":[["6S","9S","JS","TC","QC","JD"],["AS","TS","6C","8S","KC"]],"pile":["6D","7H","TD","KH","9C","JC","JH","AC","6H","7C","8C","7S","QH"],"stock":["AH","9H","QS","AD","QD","KD","8D","7D","9D","TH","KS","8H"],"turn":0,"leading":false,"played":[1],"out":[],"loser":null,"moves_made":14,"cleared":[],"taken":["9S"]},"deck":["6S","9C","7H","AC","TD","7S","7C","6D","8C","AS","9S","KH","JH","JC","TS","6H","JS","TC","6C","8S","QC","JD","QH","KC","AH","9H","QS","AD","QD","KD","8D","7D","9D","TH","KS","8H"],"salt":"aa7c314bf01dbf291abb8ba37e0ab2ed","moves":["take","6D","7H","TD","KH","9C","JC","JH","AC","6H","7C","8C","7S","QH"],"recent":[{"event":{"seat":0,"card":"7H","took":false,"led":false,"completed_trick":true,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":0,"card":"TD","took":false,"led":true,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":1,"card":"KH","took":false,"led":false,"completed_trick":true,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":1,"card":"9C","took":false,"led":true,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":0,"card":"JC","took":false,"led":false,"completed_trick":true,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":0,"card":"JH","took":false,"led":true,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":1,"card":"AC","took":false,"led":false,"completed_trick":true,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":1,"card":"6H","took":false,"led":true,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":0,"card":"7C","took":false,"led":false,"completed_trick":true,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":0,"card":"8C","took":false,"led":true,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":1,"card":"7S","took":false,"led":false,"completed_trick":true,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":1,"card":"QH","took":false,"led":true,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"}],"resigned":null},"turn":{"started":1799841600.0,"clock":{"left":43200.0,"since":1799841600.0,"sleep":null},"wake_at":null,"auto_at":null,"reminded":false,"more_time_given":false,"sleep_extended":false,"lessons":[]},"paused_at":null,"desertion":null,"silenced_at":null,"probe_at":null,"reposted_at":0.0,"ending":null,"ending_owed":false,"ended_at":null,"next_id":null}');
INSERT INTO "tables" VALUES(83336925741565,5000000007,0,0,'playing',1,2,NULL,NULL,NULL,'{"options":{"pace":43200,"rules":{"follow_suit":false,"clear_tricks":false,"refill_to_five":false},"hints":true,"games":1},"seats":[{"name":"Astrid","user_id":null,"level":"easy","joined":2,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":0,"lessons":[]},{"name":"Di","user_id":5000000007,"level":null,"joined":1,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":0,"lessons":[]}],"touched_at":1799841600.0,"phase":"playing","number":1,"game":{"state":{"rules":{"follow_suit":false,"clear_tricks":false,"refill_to_five":false},"trump":"S","hands":[["7C","KH","QC","7D","TC"],["8H","6H","JC","6S","QS"]],"pile":["JS","AS"],"stock":["7S","TD","8S","AC","9C","9D","AD","8D","QD","AH","KS","7H","TS","6C","KD","8C","TH","6D","QH","9H","KC","9S","JD","JH"],"turn":1,"leading":false,"played":[0],"out":[],"loser":null,"moves_made":1,"cleared":[],"taken":[]},"deck":["7C","8H","KH","6H","AS","JC","QC","6S","7D","QS","JS","TC","7S","TD","8S","AC","9C","9D","AD","8D","QD","AH","KS","7H","TS","6C","KD","8C","TH","6D","QH","9H","KC","9S","JD","JH"],"salt":"4a8d15d81d296588571ceeee56befa39","moves":["AS"],"recent":[{"event":{"seat":0,"card":"AS","took":false,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"}],"resigned":null},"turn":{"started":1799841600.0,"clock":null,"wake_at":null,"auto_at":null,"reminded":false,"more_time_given":false,"sleep_extended":false,"lessons":[]},"paused_at":null,"desertion":null,"silenced_at":null,"probe_at":null,"reposted_at":0.0,"ending":null,"ending_owed":false,"ended_at":null,"next_id":null}');
INSERT INTO "tables" VALUES(170007449937497,-1002000000012,0,0,'playing',17,2,4,1800446400.0,NULL,'{"options":{"pace":43200,"rules":{"follow_suit":false,"clear_tricks":false,"refill_to_five":false},"hints":false,"games":1},"seats":[{"name":"Ivy","user_id":5000000010,"level":null,"joined":2,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":0,"lessons":[]},{"name":"Hal","user_id":5000000009,"level":null,"joined":1,"left":false,"away":false,"timeouts":0,"pauses":1,"wants_cancel":false,"losses":0,"lessons":[]}],"touched_at":1799841600.0,"phase":"playing","number":1,"game":{"state":{"rules":{"follow_suit":false,"clear_tricks":false,"refill_to_five":false},"trump":"S","hands":[["AH","KH","TS","9C","9S","7S"],["JS","6S","8S","KC","JD"]],"pile":["8C","AC","8H","TC","6H","7H","9D","QC","7D","9H","TH","AD","JC"],"stock":["6D","AS","7C","KD","QS","6C","KS","QD","TD","QH","JH","8D"],"turn":0,"leading":false,"played":[1],"out":[],"loser":null,"moves_made":14,"cleared":[],"taken":["TS"]},"deck":["AC","QC","8H","8C","AH","JS","9D","6S","KH","TC","TS","7D","9C","7H","6H","8S","9S","9H","AD","KC","TH","7S","JC","JD","6D","AS","7C","KD","QS","6C","KS","QD","TD","QH","JH","8D"],"salt":"e2934bf1d37c99611d775b7c69dd6493","moves":["take","8C","AC","8H","TC","6H","7H","9D","QC","7D","9H","TH","AD","JC"],"recent":[{"event":{"seat":0,"card":"AC","took":false,"led":false,"completed_trick":true,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":0,"card":"8H","took":false,"led":true,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":1,"card":"TC","took":false,"led":false,"completed_trick":true,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":1,"card":"6H","took":false,"led":true,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":0,"card":"7H","took":false,"led":false,"completed_trick":true,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":0,"card":"9D","took":false,"led":true,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":1,"card":"QC","took":false,"led":false,"completed_trick":true,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":1,"card":"7D","took":false,"led":true,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":0,"card":"9H","took":false,"led":false,"completed_trick":true,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":0,"card":"TH","took":false,"led":true,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":1,"card":"AD","took":false,"led":false,"completed_trick":true,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":1,"card":"JC","took":false,"led":true,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"}],"resigned":null},"turn":{"started":1799841600.0,"clock":{"left":43200.0,"since":null,"sleep":null},"wake_at":null,"auto_at":null,"reminded":false,"more_time_given":false,"sleep_extended":false,"lessons":[]},"paused_at":1799841600.0,"desertion":null,"silenced_at":null,"probe_at":null,"reposted_at":0.0,"ending":null,"ending_owed":false,"ended_at":null,"next_id":null}');
INSERT INTO "tables" VALUES(11264796751209,5000000011,0,0,'playing',6,3,NULL,NULL,NULL,'{"options":{"pace":43200,"rules":{"follow_suit":false,"clear_tricks":false,"refill_to_five":false},"hints":true,"games":1},"seats":[{"name":"Jo","user_id":5000000011,"level":null,"joined":1,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":0,"lessons":[]},{"name":"Astrid","user_id":null,"level":"easy","joined":2,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":0,"lessons":[]},{"name":"Bosse","user_id":null,"level":"easy","joined":3,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":0,"lessons":[]}],"touched_at":1799841600.0,"phase":"playing","number":1,"game":{"state":{"rules":{"follow_suit":false,"clear_tricks":false,"refill_to_five":false},"trump":"H","hands":[["QD","9H","AC","JH","KH","KS"],["JS","9C","AD","TH","8H","8D"],["7D","TD","AH","QS","TC","QH"]],"pile":["9S","KC","AS","QC","6D","9D","6C","7S","JC","6S"],"stock":["TS","KD","8C","6H","JD","8S","7C","7H"],"turn":0,"leading":false,"played":[2],"out":[],"loser":null,"moves_made":15,"cleared":[],"taken":["AH","JH","TH"]},"deck":["QD","AH","7D","KC","7S","JC","9H","JS","9S","JH","9C","TD","9D","AD","6D","TH","AC","AS","QS","KH","QC","8H","6S","6C","KS","8D","TC","QH","TS","KD","8C","6H","JD","8S","7C","7H"],"salt":"c8fea5d73716e7ea40041e001c823d9e","moves":["JH","AH","take","take","take","9S","KC","AS","QC","6D","9D","6C","7S","JC","6S"],"recent":[{"event":{"seat":0,"card":"JH","took":true,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":1,"card":"TH","took":true,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":2,"card":"9S","took":false,"led":true,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":0,"card":"KC","took":false,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":1,"card":"AS","took":false,"led":false,"completed_trick":true,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":1,"card":"QC","took":false,"led":true,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":2,"card":"6D","took":false,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":0,"card":"9D","took":false,"led":false,"completed_trick":true,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":0,"card":"6C","took":false,"led":true,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":1,"card":"7S","took":false,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":2,"card":"JC","took":false,"led":false,"completed_trick":true,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":2,"card":"6S","took":false,"led":true,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"}],"resigned":null},"turn":{"started":1799841600.0,"clock":null,"wake_at":null,"auto_at":null,"reminded":false,"more_time_given":false,"sleep_extended":false,"lessons":[]},"paused_at":null,"desertion":null,"silenced_at":null,"probe_at":null,"reposted_at":0.0,"ending":null,"ending_owed":false,"ended_at":null,"next_id":null}');
INSERT INTO "tables" VALUES(218964381177698,-1002000000017,0,0,'playing',9,2,4,1799843280.0,NULL,'{"options":{"pace":600,"rules":{"follow_suit":false,"clear_tricks":false,"refill_to_five":false},"hints":false,"games":1},"seats":[{"name":"Max","user_id":5000000014,"level":null,"joined":2,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":0,"lessons":[]},{"name":"Lo","user_id":5000000013,"level":null,"joined":1,"left":false,"away":true,"timeouts":2,"pauses":0,"wants_cancel":false,"losses":0,"lessons":[]}],"touched_at":1799841600.0,"phase":"playing","number":1,"game":{"state":{"rules":{"follow_suit":false,"clear_tricks":false,"refill_to_five":false},"trump":"C","hands":[["TH","8D","KC","AC","JD","QH"],["KD","QC","QS","AH","6S","7H"]],"pile":["TD","8C"],"stock":["8H","6H","7D","8S","9D","6D","7C","JC","AS","JH","KS","TC","9C","AD","QD","TS","9S","KH","6C","7S","JS","9H"],"turn":0,"leading":false,"played":[0],"out":[],"loser":null,"moves_made":5,"cleared":[],"taken":["AC","7H"]},"deck":["TH","KD","8D","TD","7H","QC","KC","QS","8C","AH","AC","6S","JD","QH","8H","6H","7D","8S","9D","6D","7C","JC","AS","JH","KS","TC","9C","AD","QD","TS","9S","KH","6C","7S","JS","9H"],"salt":"12840ea166daa3653e67026cceea590b","moves":["take","TD","8C","7H","take"],"recent":[{"event":{"seat":0,"card":"AC","took":true,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":1,"card":"TD","took":false,"led":true,"completed_trick":false,"went_out":false,"drew":null},"mover":"timeout"},{"event":{"seat":0,"card":"8C","took":false,"led":false,"completed_trick":true,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":0,"card":"7H","took":false,"led":true,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":1,"card":"7H","took":true,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"timeout"}],"resigned":null},"turn":{"started":1799842800.0,"clock":{"left":600.0,"since":1799842800.0,"sleep":null},"wake_at":null,"auto_at":null,"reminded":false,"more_time_given":false,"sleep_extended":false,"lessons":[]},"paused_at":null,"desertion":null,"silenced_at":null,"probe_at":null,"reposted_at":0.0,"ending":null,"ending_owed":false,"ended_at":null,"next_id":null}');
INSERT INTO "tables" VALUES(155148254958748,-1002000000020,0,0,'playing',7,2,4,1799843280.0,NULL,'{"options":{"pace":600,"rules":{"follow_suit":false,"clear_tricks":false,"refill_to_five":false},"hints":false,"games":1},"seats":[{"name":"Nia","user_id":5000000015,"level":null,"joined":1,"left":false,"away":true,"timeouts":2,"pauses":0,"wants_cancel":false,"losses":0,"lessons":["tricks"]},{"name":"Ola","user_id":5000000016,"level":null,"joined":2,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":0,"lessons":[]}],"touched_at":1799841600.0,"phase":"playing","number":1,"game":{"state":{"rules":{"follow_suit":false,"clear_tricks":false,"refill_to_five":false},"trump":"C","hands":[["TC","6C","TH","9S","7S","9C","6H"],["7C","QD","6S","AS","KD"]],"pile":[],"stock":["7D","8C","QH","JC","8H","AH","JS","JH","6D","KS","8D","AC","8S","AD","TS","KH","TD","9H","7H","QS","KC","9D","QC","JD"],"turn":1,"leading":true,"played":[],"out":[],"loser":null,"moves_made":3,"cleared":[],"taken":["6H","9C"]},"deck":["TC","7C","6C","6H","TH","QD","9S","6S","7S","AS","9C","KD","7D","8C","QH","JC","8H","AH","JS","JH","6D","KS","8D","AC","8S","AD","TS","KH","TD","9H","7H","QS","KC","9D","QC","JD"],"salt":"286bef29899918a76ec15d384c867062","moves":["take","6H","take"],"recent":[{"event":{"seat":0,"card":"9C","took":true,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"timeout"},{"event":{"seat":1,"card":"6H","took":false,"led":true,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":0,"card":"6H","took":true,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"timeout"}],"resigned":null},"turn":{"started":1799842800.0,"clock":{"left":600.0,"since":1799842800.0,"sleep":null},"wake_at":null,"auto_at":null,"reminded":false,"more_time_given":false,"sleep_extended":false,"lessons":["taking"]},"paused_at":null,"desertion":null,"silenced_at":null,"probe_at":null,"reposted_at":0.0,"ending":null,"ending_owed":false,"ended_at":null,"next_id":null}');
INSERT INTO "tables" VALUES(201202246506868,-1002000000023,0,0,'playing',4,2,4,1799843280.0,NULL,'{"options":{"pace":600,"rules":{"follow_suit":false,"clear_tricks":false,"refill_to_five":false},"hints":false,"games":1},"seats":[{"name":"Pia","user_id":5000000017,"level":null,"joined":1,"left":false,"away":false,"timeouts":1,"pauses":0,"wants_cancel":false,"losses":0,"lessons":["tricks"]},{"name":"Rex","user_id":5000000018,"level":null,"joined":2,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":0,"lessons":["taking"]}],"touched_at":1799842200.0,"phase":"playing","number":1,"game":{"state":{"rules":{"follow_suit":false,"clear_tricks":false,"refill_to_five":false},"trump":"C","hands":[["KD","7S","AS","JD","9S","6C"],["TC","6S","AD","JS","8S"]],"pile":[],"stock":["9D","7D","JC","AC","QD","KH","TD","7H","7C","8D","6D","8C","AH","6H","8H","KS","QH","QC","9H","9C","TS","QS","TH","KC","JH"],"turn":1,"leading":true,"played":[],"out":[],"loser":null,"moves_made":1,"cleared":[],"taken":["6C"]},"deck":["KD","TC","7S","6S","AS","AD","JD","JS","9S","8S","6C","9D","7D","JC","AC","QD","KH","TD","7H","7C","8D","6D","8C","AH","6H","8H","KS","QH","QC","9H","9C","TS","QS","TH","KC","JH"],"salt":"803af5065136bf628758ff4d2d75c25d","moves":["take"],"recent":[{"event":{"seat":0,"card":"6C","took":true,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"timeout"}],"resigned":null},"turn":{"started":1799842800.0,"clock":{"left":600.0,"since":1799842800.0,"sleep":null},"wake_at":null,"auto_at":null,"reminded":false,"more_time_given":false,"sleep_extended":false,"lessons":["trumps","tricks"]},"paused_at":null,"desertion":null,"silenced_at":null,"probe_at":null,"reposted_at":0.0,"ending":null,"ending_owed":false,"ended_at":null,"next_id":null}');
INSERT INTO "tables" VALUES(182634434918076,-1002000000026,0,0,'playing',3,2,4,1799877360.0,NULL,'{"options":{"pace":43200,"rules":{"follow_suit":false,"clear_tricks":false,"refill_to_five":false},"hints":false,"games":1},"seats":[{"name":"Tia","user_id":5000000020,"level":null,"joined":2,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":0,"lessons":["tricks"]},{"name":"Sam","user_id":5000000019,"level":null,"joined":1,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":0,"lessons":["taking"]}],"touched_at":1799842200.0,"phase":"playing","number":1,"game":{"state":{"rules":{"follow_suit":false,"clear_tricks":false,"refill_to_five":false},"trump":"D","hands":[["JD","8H","9S","KC","TD","AD"],["QD","TS","JS","TH","7D"]],"pile":[],"stock":["7H","JH","QS","AC","7S","8S","7C","8C","KD","8D","KH","9H","9D","9C","TC","AH","6D","JC","6H","QH","KS","6C","6S","QC","AS"],"turn":1,"leading":true,"played":[],"out":[],"loser":null,"moves_made":1,"cleared":[],"taken":["AD"]},"deck":["JD","QD","8H","TS","9S","JS","KC","TH","TD","7D","AD","7H","JH","QS","AC","7S","8S","7C","8C","KD","8D","KH","9H","9D","9C","TC","AH","6D","JC","6H","QH","KS","6C","6S","QC","AS"],"salt":"37b5dbac6d3fad4c4027054627e125a4","moves":["take"],"recent":[{"event":{"seat":0,"card":"AD","took":true,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"}],"resigned":null},"turn":{"started":1799842800.0,"clock":{"left":43200.0,"since":1799842800.0,"sleep":null},"wake_at":null,"auto_at":null,"reminded":false,"more_time_given":false,"sleep_extended":false,"lessons":["trumps","tricks"]},"paused_at":null,"desertion":null,"silenced_at":null,"probe_at":null,"reposted_at":0.0,"ending":null,"ending_owed":false,"ended_at":null,"next_id":null}');
INSERT INTO "tables" VALUES(160305108930513,-1002000000029,0,NULL,'finished',3,2,4,NULL,1799842800.0,'{"options":{"pace":43200,"rules":{"follow_suit":false,"clear_tricks":false,"refill_to_five":false},"hints":false,"games":2},"seats":[{"name":"Fia","user_id":5000000021,"level":null,"joined":1,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":1,"lessons":["tricks"]},{"name":"Gus","user_id":5000000022,"level":null,"joined":2,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":0,"lessons":["trumps","taking","tricks"]}],"touched_at":1799842200.0,"phase":"finished","number":1,"game":{"state":{"rules":{"follow_suit":false,"clear_tricks":false,"refill_to_five":false},"trump":"S","hands":[["TS","TH","7D","JH","KD"],["KH","QH","AD","7C","8C"]],"pile":["KS"],"stock":["AC","8H","9C","JS","AH","TC","8S","JD","KC","9D","QD","QC","TD","6H","JC","6S","8D","6D","7S","6C","QS","7H","AS","9S","9H"],"turn":null,"leading":false,"played":[],"out":[],"loser":0,"moves_made":0,"cleared":[],"taken":[]},"deck":["TS","KH","TH","QH","7D","AD","JH","7C","KD","8C","KS","AC","8H","9C","JS","AH","TC","8S","JD","KC","9D","QD","QC","TD","6H","JC","6S","8D","6D","7S","6C","QS","7H","AS","9S","9H"],"salt":"8f332483bfe4440e60fc47fa3f8b1baa","moves":[],"recent":[],"resigned":0},"turn":null,"paused_at":null,"desertion":null,"silenced_at":null,"probe_at":null,"reposted_at":0.0,"ending":"resigned","ending_owed":false,"ended_at":1799842800.0,"next_id":270157755104006}');
INSERT INTO "tables" VALUES(270157755104006,-1002000000029,0,0,'break',0,2,NULL,1799846400.0,NULL,'{"options":{"pace":43200,"rules":{"follow_suit":false,"clear_tricks":false,"refill_to_five":false},"hints":false,"games":2},"seats":[{"name":"Fia","user_id":5000000021,"level":null,"joined":1,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":1,"lessons":["tricks"]},{"name":"Gus","user_id":5000000022,"level":null,"joined":2,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":0,"lessons":["trumps","taking","tricks"]}],"touched_at":1799842800.0,"phase":"break","number":2,"game":null,"turn":null,"paused_at":null,"desertion":null,"silenced_at":null,"probe_at":null,"reposted_at":0.0,"ending":null,"ending_owed":false,"ended_at":null,"next_id":null}');
INSERT INTO "tables" VALUES(8671629313865,5000000012,0,0,'playing',1,3,NULL,NULL,NULL,'{"options":{"pace":43200,"rules":{"follow_suit":false,"clear_tricks":false,"refill_to_five":false},"hints":true,"games":1},"seats":[{"name":"Bosse","user_id":null,"level":"easy","joined":3,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":0,"lessons":[]},{"name":"Kim","user_id":5000000012,"level":null,"joined":1,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":0,"lessons":["taking"]},{"name":"Astrid","user_id":null,"level":"easy","joined":2,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":0,"lessons":[]}],"touched_at":1799842800.0,"phase":"playing","number":1,"game":{"state":{"rules":{"follow_suit":false,"clear_tricks":false,"refill_to_five":false},"trump":"C","hands":[["QD","8D","AD","6D","6S","JC"],["KD","6H","QC","TS","9H"],["TD","TC","AC","QH","JD"]],"pile":[],"stock":["8S","JS","AS","QS","9C","9D","7H","AH","7S","KS","9S","7C","6C","KC","TH","KH","8C","7D","8H","JH"],"turn":1,"leading":true,"played":[],"out":[],"loser":null,"moves_made":1,"cleared":[],"taken":["JC"]},"deck":["QD","KD","TD","8D","6H","TC","AD","QC","AC","6D","TS","QH","6S","9H","JD","JC","8S","JS","AS","QS","9C","9D","7H","AH","7S","KS","9S","7C","6C","KC","TH","KH","8C","7D","8H","JH"],"salt":"ce33dd7092947d945fac971a80185844","moves":["take"],"recent":[{"event":{"seat":0,"card":"JC","took":true,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"}],"resigned":null},"turn":{"started":1799842800.0,"clock":null,"wake_at":null,"auto_at":null,"reminded":false,"more_time_given":false,"sleep_extended":false,"lessons":["trumps","tricks"]},"paused_at":null,"desertion":null,"silenced_at":null,"probe_at":null,"reposted_at":0.0,"ending":null,"ending_owed":false,"ended_at":null,"next_id":null}');
INSERT INTO "tables" VALUES(123052149845238,-1002000000032,0,0,'playing',2,2,NULL,1799877360.0,NULL,'{"options":{"pace":43200,"rules":{"follow_suit":false,"clear_tricks":false,"refill_to_five":false},"hints":false,"games":1},"seats":[{"name":"Vi","user_id":5000000024,"level":null,"joined":2,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":0,"lessons":["taking","tricks"]},{"name":"Uma","user_id":5000000023,"level":null,"joined":1,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":0,"lessons":["trumps","taking","tricks"]}],"touched_at":1799842800.0,"phase":"playing","number":1,"game":{"state":{"rules":{"follow_suit":false,"clear_tricks":false,"refill_to_five":false},"trump":"D","hands":[["QS","6C","7S","JD","6D"],["8H","KC","TH","8D","AD"]],"pile":["9D"],"stock":["7D","JH","9H","6H","QD","9C","KH","9S","QC","AS","TC","QH","6S","TS","AC","7H","JS","KD","JC","TD","8C","7C","AH","KS","8S"],"turn":0,"leading":false,"played":[],"out":[],"loser":null,"moves_made":0,"cleared":[],"taken":[]},"deck":["QS","8H","6C","KC","7S","TH","JD","8D","6D","AD","9D","7D","JH","9H","6H","QD","9C","KH","9S","QC","AS","TC","QH","6S","TS","AC","7H","JS","KD","JC","TD","8C","7C","AH","KS","8S"],"salt":"63a029a5adb5555600e6a30586b46f01","moves":[],"recent":[],"resigned":null},"turn":{"started":1799842800.0,"clock":{"left":43200.0,"since":1799842800.0,"sleep":null},"wake_at":null,"auto_at":null,"reminded":false,"more_time_given":false,"sleep_extended":false,"lessons":["trumps"]},"paused_at":null,"desertion":null,"silenced_at":null,"probe_at":null,"reposted_at":0.0,"ending":null,"ending_owed":false,"ended_at":null,"next_id":null}');
CREATE INDEX ix_notes_written_at ON notes (written_at);
CREATE INDEX ix_outbox_chat_id ON outbox (chat_id);
CREATE INDEX seats_of_a_player ON seats (user_id, is_open);
CREATE INDEX ix_seen_updates_seen_at ON seen_updates (seen_at);
CREATE INDEX ix_tables_due_at ON tables (due_at);
CREATE UNIQUE INDEX one_open_table_in_a_place ON tables (chat_id, open_thread_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('outbox',634);
COMMIT;
