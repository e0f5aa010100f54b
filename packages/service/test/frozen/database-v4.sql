CREATE TABLE public.clients (
    client text NOT NULL,
    since bigint NOT NULL,
    uploads integer NOT NULL
);
CREATE TABLE public.closed (
    id text NOT NULL,
    closed_at bigint NOT NULL
);
CREATE TABLE public.contents (
    id text NOT NULL,
    save text NOT NULL
);
CREATE TABLE public.kysely_migration (
    name character varying(255) NOT NULL,
    "timestamp" character varying(255) NOT NULL
);
CREATE TABLE public.kysely_migration_lock (
    id character varying(255) NOT NULL,
    is_locked integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.ledger (
    serial bigint NOT NULL,
    bytes bigint NOT NULL
);
CREATE TABLE public.results (
    id text NOT NULL,
    day text NOT NULL,
    score integer NOT NULL
);
CREATE TABLE public.saves (
    id text NOT NULL,
    serial bigint NOT NULL,
    game text NOT NULL,
    title text NOT NULL,
    listed integer NOT NULL,
    created_at bigint NOT NULL,
    token_hash text NOT NULL,
    bytes bigint NOT NULL,
    summary text NOT NULL,
    board text,
    won_on bigint,
    seed bigint,
    play_hash text,
    is_copy integer DEFAULT 0 NOT NULL,
    first_key bigint,
    second_key bigint
);
INSERT INTO public.contents VALUES ('ZjlGK7O0jEaELoQLWVApfu', '{"format": "simplecity", "version": 1, "game": "classic",
"name": "classic",
"start": {"setup":{"size":10}},
"history": [[{"type":"build","building":"house","x":5,"y":5}],[{"type":"build","building":"clinic","x":5,"y":4}],[{"type":"build","building":"silverMine","x":6,"y":5}],[{"type":"turn"}],[{"type":"turn"}],[{"type":"turn"}],[{"type":"turn"}],[{"type":"turn"}],[{"type":"turn"}],[{"type":"turn"}],[{"type":"turn"}],[{"type":"turn"}],[{"type":"turn"}],[{"type":"turn"}],[{"type":"turn"}],[{"type":"build","building":"hospital","x":0,"y":1}],[{"type":"turn"}],[{"type":"turn"}],[{"type":"turn"}],[{"type":"turn"}],[{"type":"turn"}],[{"type":"build","building":"hospital","x":1,"y":1}],[{"type":"turn"}],[{"type":"turn"}],[{"type":"turn"}],[{"type":"turn"}],[{"type":"turn"}],[{"type":"build","building":"hospital","x":2,"y":1}],[{"type":"turn"}],[{"type":"turn"}],[{"type":"turn"}],[{"type":"turn"}],[{"type":"turn"}],[{"type":"build","building":"hospital","x":3,"y":1}],[{"type":"turn"}],[{"type":"turn"}],[{"type":"turn"}],[{"type":"turn"}],[{"type":"turn"}],[{"type":"build","building":"hospital","x":4,"y":1}],[{"type":"turn"}],[{"type":"turn"}],[{"type":"turn"}],[{"type":"turn"}],[{"type":"turn"}],[{"type":"build","building":"hospital","x":5,"y":1}],[{"type":"turn"}],[{"type":"turn"}],[{"type":"turn"}],[{"type":"turn"}],[{"type":"turn"}],[{"type":"build","building":"hospital","x":6,"y":1}],[{"type":"turn"}],[{"type":"turn"}],[{"type":"turn"}],[{"type":"turn"}],[{"type":"turn"}],[{"type":"build","building":"hospital","x":7,"y":1}],[{"type":"turn"}],[{"type":"turn"}],[{"type":"turn"}],[{"type":"turn"}],[{"type":"turn"}],[{"type":"build","building":"hospital","x":8,"y":1}],[{"type":"turn"}],[{"type":"turn"}],[{"type":"turn"}],[{"type":"turn"}],[{"type":"turn"}],[{"type":"build","building":"hospital","x":9,"y":1}],[{"type":"turn"}],[{"type":"turn"}],[{"type":"turn"}],[{"type":"build","building":"apartment","x":0,"y":0}],[{"type":"turn"}],[{"type":"turn"}],[{"type":"build","building":"apartment","x":1,"y":0}],[{"type":"turn"}],[{"type":"build","building":"apartment","x":2,"y":0}],[{"type":"turn"}],[{"type":"build","building":"apartment","x":3,"y":0}],[{"type":"build","building":"apartment","x":4,"y":0}],[{"type":"turn"}],[{"type":"build","building":"apartment","x":5,"y":0}],[{"type":"build","building":"apartment","x":6,"y":0}],[{"type":"turn"}],[{"type":"build","building":"apartment","x":7,"y":0}],[{"type":"build","building":"apartment","x":8,"y":0}],[{"type":"build","building":"apartment","x":9,"y":0}],[{"type":"build","building":"apartment","x":0,"y":2}],[{"type":"turn"}],[{"type":"build","building":"apartment","x":1,"y":2}],[{"type":"build","building":"apartment","x":2,"y":2}],[{"type":"build","building":"apartment","x":3,"y":2}],[{"type":"build","building":"apartment","x":4,"y":2}],[{"type":"build","building":"apartment","x":5,"y":2}],[{"type":"turn"}],[{"type":"build","building":"apartment","x":6,"y":2}],[{"type":"build","building":"apartment","x":7,"y":2}],[{"type":"build","building":"apartment","x":8,"y":2}],[{"type":"build","building":"apartment","x":9,"y":2}],[{"type":"turn"}],[{"type":"build","building":"hospital","x":0,"y":8}],[{"type":"build","building":"hospital","x":1,"y":8}],[{"type":"build","building":"hospital","x":2,"y":8}],[{"type":"turn"}],[{"type":"build","building":"hospital","x":3,"y":8}],[{"type":"build","building":"hospital","x":4,"y":8}],[{"type":"build","building":"hospital","x":5,"y":8}],[{"type":"turn"}],[{"type":"build","building":"hospital","x":6,"y":8}],[{"type":"build","building":"hospital","x":7,"y":8}],[{"type":"build","building":"hospital","x":8,"y":8}],[{"type":"build","building":"hospital","x":9,"y":8}],[{"type":"build","building":"apartment","x":0,"y":9}],[{"type":"turn"}],[{"type":"build","building":"apartment","x":1,"y":9}],[{"type":"build","building":"apartment","x":2,"y":9}],[{"type":"build","building":"apartment","x":3,"y":9}],[{"type":"build","building":"apartment","x":4,"y":9}],[{"type":"build","building":"apartment","x":5,"y":9}],[{"type":"build","building":"apartment","x":6,"y":9}],[{"type":"build","building":"apartment","x":7,"y":9}],[{"type":"turn"}],[{"type":"build","building":"apartment","x":8,"y":9}],[{"type":"build","building":"apartment","x":9,"y":9}],[{"type":"turn"}],[{"type":"turn"}],[{"type":"turn"}]],
"state": {"budget":10029,"turn":77,"wonOn":77,"rows":["6666666666","2222222222","6666666666","0000000000","0000010000","0000053000","0000000000","0000000000","2222222222","6666666666"],"people":[500,442,334,248,248,188,188,168,168,168,168,168,168,168,168,168,168,168,168,168,50,168,168,168,168,168,168,168,168,168,168]}}
');
INSERT INTO public.contents VALUES ('HFWqJSHRY7sN0mEB9k1sIr', '{"format": "simplecity", "version": 1, "game": "classic",
"start": {"state":{"budget":420,"turn":24,"rows":["0000000000","0000000000","0003030000","0015551000","0005260000","0015564000","0003000000","0000000000","0000000000","0000000000"],"people":[48,48,48,48,110,48,48,110]}},
"history": [],
"state": {"budget":420,"turn":24,"rows":["0000000000","0000000000","0003030000","0015551000","0005260000","0015564000","0003000000","0000000000","0000000000","0000000000"],"people":[48,48,48,48,110,48,48,110]}}
');
INSERT INTO public.contents VALUES ('OrgmNg9DSwC4K5afukf1hz', '{"format": "simplecity", "version": 1, "game": "charter",
"start": {"setup":{"seed":1,"deck":16,"practice":0}},
"history": [[{"type":"charter","id":"high-street"}],[{"type":"place","zone":"R","x":7,"y":8}],[{"type":"place","zone":"R","x":6,"y":8}],[{"type":"place","zone":"R","x":5,"y":8}],[{"type":"place","zone":"R","x":4,"y":8}],[{"type":"place","zone":"I","x":2,"y":8}],[{"type":"place","zone":"C","x":1,"y":8}],[{"type":"build"}]],
"state": {"seed":1,"deck":16,"built":[{"charter":"high-street","pack":"RRRRIC","pieces":[["R",7,8],["R",6,8],["R",5,8],["R",4,8],["I",2,8],["C",1,8]]}],"picks":{"pieces":[]}}}
');
INSERT INTO public.contents VALUES ('QH31cUiER7UPdtJHMR7GT8', '{"format": "simplecity", "version": 1, "game": "charter",
"start": {"setup":{"seed":1,"deck":16,"practice":0}},
"history": [[{"type":"charter","id":"high-street"}],[{"type":"place","zone":"R","x":7,"y":3}],[{"type":"place","zone":"R","x":6,"y":2}],[{"type":"place","zone":"R","x":7,"y":2}],[{"type":"place","zone":"R","x":7,"y":1}],[{"type":"place","zone":"I","x":8,"y":1}],[{"type":"place","zone":"C","x":7,"y":0}],[{"type":"build"}],[{"type":"pack","letters":"RRII"}],[{"type":"place","zone":"R","x":8,"y":3}],[{"type":"place","zone":"R","x":8,"y":4}],[{"type":"place","zone":"I","x":8,"y":2}],[{"type":"place","zone":"I","x":5,"y":1}],[{"type":"build"}],[{"type":"charter","id":"industrial-park"}],[{"type":"pack","letters":"RRII"}],[{"type":"place","zone":"R","x":7,"y":8}],[{"type":"place","zone":"R","x":6,"y":8}],[{"type":"place","zone":"I","x":5,"y":8}],[{"type":"place","zone":"I","x":4,"y":8}],[{"type":"build"}]],
"state": {"seed":1,"deck":16,"built":[{"charter":"high-street","pack":"RRRRIC","pieces":[["R",7,3],["R",6,2],["R",7,2],["R",7,1],["I",8,1],["C",7,0]]},{"pack":"RRII","pieces":[["R",8,3],["R",8,4],["I",8,2],["I",5,1]]},{"charter":"industrial-park","pack":"RRII","pieces":[["R",7,8],["R",6,8],["I",5,8],["I",4,8]]}],"picks":{"pieces":[]}}}
');
INSERT INTO public.kysely_migration VALUES ('0001-saves', '2026-12-25T15:24:20.828Z');
INSERT INTO public.kysely_migration VALUES ('0002-copies', '2026-12-27T13:18:19.427Z');
INSERT INTO public.kysely_migration VALUES ('0003-results', '2026-12-27T13:18:19.434Z');
INSERT INTO public.kysely_migration VALUES ('0004-sort-keys', '2026-12-31T20:36:20.630Z');
INSERT INTO public.kysely_migration_lock VALUES ('migration_lock', 0);
INSERT INTO public.ledger VALUES (4, 9429);
INSERT INTO public.results VALUES ('8c56cbcb250da95dc407e1d9110de29b388d9eae38eaff23e35422a40d3d5ade', '2026-12-21', 2228);
INSERT INTO public.saves VALUES ('HFWqJSHRY7sN0mEB9k1sIr', 2, 'classic', 'Unlisted', 0, 1798212259399, '691dba377630aedcbf26c4fd4e448e06caceb778f159a33384b3fe91f3e8dc70', 1105, '{"turn":24,"goal":{"label":"5,000 people","value":508,"target":5000},"figures":{"budget":420,"revenue":2904,"population":508,"capacity":2400,"change":18,"rate":32},"standardRules":true}', NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO public.saves VALUES ('ZjlGK7O0jEaELoQLWVApfu', 1, 'classic', 'Listed 東京', 1, 1798212259329, '75ccf2e43e687e349654b13f38ac9e06f797def6ff21aeba8a13059f1ae62703', 5248, '{"turn":77,"goal":{"label":"5,000 people","value":6062,"target":5000},"figures":{"budget":10029,"revenue":6112,"population":6062,"capacity":21050,"change":-10416,"rate":-3362},"standardRules":true}', 'classic', 77, NULL, 'f93202bead73b768abd45203c50262cbe32e1a56b1000f6d756a5385d0991f46', 0, 77, 0);
INSERT INTO public.saves VALUES ('OrgmNg9DSwC4K5afukf1hz', 3, 'charter', 'Early loss', 1, 1798749384042, '6468e453c30c55db64a19a6593a8ea92cfdbcae7176f909ad41c644bdade4e2e', 1213, '{"turn":1,"goal":{"label":"10 rounds","value":0,"target":10},"figures":{"score":0,"target":15,"workers":0,"goods":0},"standardRules":true,"outcome":{"roundsPassed":0,"score":0,"isWon":false}}', 'charter 1', NULL, 1, 'd0e5b089eaa4d77bf91b671777145886ebfc23321f8899558c830bff34cc201e', 0, 0, 0);
INSERT INTO public.saves VALUES ('QH31cUiER7UPdtJHMR7GT8', 4, 'charter', 'Later loss', 1, 1798749384631, '9bc84a89f167e65deed6c7a403a36d33c2af4d465991def1cc60c310d84ee263', 1863, '{"turn":3,"goal":{"label":"10 rounds","value":2,"target":10},"figures":{"score":37,"target":65,"workers":0,"goods":5},"standardRules":true,"outcome":{"roundsPassed":2,"score":37,"isWon":false}}', 'charter 1', NULL, 1, '7fc56a2d964de10ffed6f12df9089299c4f2262359be0b66de4905d9cc17c1e3', 0, -2, -37);
ALTER TABLE ONLY public.clients
    ADD CONSTRAINT clients_pkey PRIMARY KEY (client);
ALTER TABLE ONLY public.closed
    ADD CONSTRAINT closed_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.contents
    ADD CONSTRAINT contents_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.kysely_migration_lock
    ADD CONSTRAINT kysely_migration_lock_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.kysely_migration
    ADD CONSTRAINT kysely_migration_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.saves
    ADD CONSTRAINT saves_pkey PRIMARY KEY (id);
CREATE INDEX copies ON public.saves USING btree (board, play_hash, serial) WHERE (board IS NOT NULL);
CREATE INDEX gallery ON public.saves USING btree (listed, serial);
CREATE INDEX gallery_of_game ON public.saves USING btree (game, listed, serial);
CREATE INDEX leaderboard ON public.saves USING btree (board, is_copy, first_key, second_key, serial) WHERE (board IS NOT NULL);
CREATE INDEX results_of_day ON public.results USING btree (day, score);
CREATE UNIQUE INDEX saves_in_order ON public.saves USING btree (serial);
