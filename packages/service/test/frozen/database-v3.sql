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
    is_copy integer DEFAULT 0 NOT NULL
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
INSERT INTO public.kysely_migration VALUES ('0001-saves', '2026-12-25T15:24:20.828Z');
INSERT INTO public.kysely_migration VALUES ('0002-copies', '2026-12-27T13:18:19.427Z');
INSERT INTO public.kysely_migration VALUES ('0003-results', '2026-12-27T13:18:19.434Z');
INSERT INTO public.kysely_migration_lock VALUES ('migration_lock', 0);
INSERT INTO public.ledger VALUES (2, 6353);
INSERT INTO public.results VALUES ('8c56cbcb250da95dc407e1d9110de29b388d9eae38eaff23e35422a40d3d5ade', '2026-12-21', 2228);
INSERT INTO public.saves VALUES ('HFWqJSHRY7sN0mEB9k1sIr', 2, 'classic', 'Unlisted', 0, 1798212259399, '691dba377630aedcbf26c4fd4e448e06caceb778f159a33384b3fe91f3e8dc70', 1105, '{"turn":24,"goal":{"label":"5,000 people","value":508,"target":5000},"figures":{"budget":420,"revenue":2904,"population":508,"capacity":2400,"change":18,"rate":32},"standardRules":true}', NULL, NULL, NULL, NULL, 0);
INSERT INTO public.saves VALUES ('ZjlGK7O0jEaELoQLWVApfu', 1, 'classic', 'Listed 東京', 1, 1798212259329, '75ccf2e43e687e349654b13f38ac9e06f797def6ff21aeba8a13059f1ae62703', 5248, '{"turn":77,"goal":{"label":"5,000 people","value":6062,"target":5000},"figures":{"budget":10029,"revenue":6112,"population":6062,"capacity":21050,"change":-10416,"rate":-3362},"standardRules":true}', 'classic', 77, NULL, 'f93202bead73b768abd45203c50262cbe32e1a56b1000f6d756a5385d0991f46', 0);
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
CREATE INDEX leaderboard ON public.saves USING btree (board, is_copy, won_on, serial) WHERE (board IS NOT NULL);
CREATE INDEX results_of_day ON public.results USING btree (day, score);
CREATE UNIQUE INDEX saves_in_order ON public.saves USING btree (serial);
