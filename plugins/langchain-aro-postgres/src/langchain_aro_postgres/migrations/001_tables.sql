-- Text sorts by code point, as it does in every other store. Content stays out of the planner's
-- statistics, where a sample of it would outlive an erasure.

CREATE TABLE aro.claims (
    id text COLLATE "C" PRIMARY KEY,
    project text COLLATE "C" NOT NULL,
    kind text COLLATE "C" NOT NULL,
    state text COLLATE "C" NOT NULL,
    name text COLLATE "C" NOT NULL,
    run_id text COLLATE "C" NOT NULL,
    scope text COLLATE "C" NOT NULL,
    owner text COLLATE "C" NOT NULL,
    lease_until float8 NOT NULL,
    created_at float8 NOT NULL,
    updated_at float8 NOT NULL,
    version text COLLATE "C" NOT NULL,
    data bytea NOT NULL
);
ALTER TABLE aro.claims ALTER data SET STATISTICS 0;
CREATE INDEX claims_by_run ON aro.claims (run_id, kind) WHERE run_id != '' OR kind != 'call';
CREATE INDEX claims_by_state ON aro.claims (project, kind, state, created_at)
    WHERE state != 'done' AND state != 'completed';
CREATE INDEX claims_by_scope ON aro.claims (scope, kind, state, name)
    WHERE state != 'done' AND scope != '';
CREATE INDEX runs_by_time ON aro.claims (created_at) WHERE kind = 'run';

CREATE TABLE aro.chunks (
    run_id text COLLATE "C" NOT NULL,
    first bigint NOT NULL,
    lines bytea NOT NULL,
    PRIMARY KEY (run_id, first)
);
ALTER TABLE aro.chunks ALTER lines SET STATISTICS 0;

CREATE TABLE aro.labels (
    key text COLLATE "C" NOT NULL,
    value text COLLATE "C" NOT NULL,
    run_id text COLLATE "C" NOT NULL,
    created_at float8 NOT NULL,
    PRIMARY KEY (run_id, key, value)
);
ALTER TABLE aro.labels ALTER key SET STATISTICS 0, ALTER value SET STATISTICS 0;
CREATE INDEX labels_by_value ON aro.labels (key, value, created_at);

CREATE TABLE aro.seals (
    project text COLLATE "C" NOT NULL,
    seq bigint NOT NULL,
    run_id text COLLATE "C" NOT NULL,
    record bytea NOT NULL,
    PRIMARY KEY (project, seq)
);
CREATE INDEX seals_by_run ON aro.seals (project, run_id, seq);

-- A writer numbers its batches and sends one at a time. Its row holds the last number that landed,
-- so a batch can be sent again after a lost connection, and is still applied only once.
CREATE TABLE aro.writers (
    id text COLLATE "C" PRIMARY KEY,
    turn bigint NOT NULL,
    seen timestamptz NOT NULL
) WITH (fillfactor = 20);

-- Applies a batch, or changes nothing and gives the id of the claim that stops it. Bytes travel in
-- `blob`, and the JSON has their start and length. Claims come sorted by id, against deadlocks.
CREATE FUNCTION aro.commit(
    writer text, this_turn bigint, batch jsonb, blob bytea, OUT conflict text, OUT clock float8
) LANGUAGE plpgsql SET enable_seqscan = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    item jsonb;
    place int;
    stored_version text;
    stored_owner text;
BEGIN
    clock := date_part('epoch', clock_timestamp());
    IF current_setting('synchronous_commit') = 'off' THEN
        SET LOCAL synchronous_commit = on;
    END IF;

    -- This waits for an earlier copy of the batch that is still being applied.
    UPDATE aro.writers SET turn = this_turn, seen = now() WHERE id = writer AND turn < this_turn;
    IF NOT FOUND THEN
        INSERT INTO aro.writers VALUES (writer, this_turn, now()) ON CONFLICT DO NOTHING;
        IF NOT FOUND THEN
            RETURN;
        END IF;
    END IF;

    -- A check is an id, the version that it must have (false: no claim), and the owner. Null is any.
    FOR place IN 0 .. coalesce(jsonb_array_length(batch->'checks'), 0) - 1 LOOP
        item := batch->'checks'->place;
        SELECT version, owner INTO stored_version, stored_owner
            FROM aro.claims WHERE id = item->>0 FOR NO KEY UPDATE;
        IF item->>2 IS NOT NULL AND stored_owner IS DISTINCT FROM item->>2 THEN
            conflict := item->>0;
        ELSIF item->1 = 'false' AND FOUND
            OR jsonb_typeof(item->1) = 'string' AND stored_version IS DISTINCT FROM item->>1
        THEN
            conflict := coalesce(conflict, item->>0);
        END IF;
    END LOOP;
    IF conflict IS NOT NULL THEN
        UPDATE aro.writers SET turn = this_turn - 1 WHERE id = writer;
        RETURN;
    END IF;

    IF batch ? 'delete' THEN
        item := batch->'delete';
        DELETE FROM aro.claims WHERE id = ANY (ARRAY(SELECT jsonb_array_elements_text(item->0)));
        DELETE FROM aro.chunks WHERE run_id = ANY (ARRAY(SELECT jsonb_array_elements_text(item->1)));
        DELETE FROM aro.labels WHERE run_id = ANY (ARRAY(SELECT jsonb_array_elements_text(item->2)));
    END IF;

    FOR place IN 0 .. coalesce(jsonb_array_length(batch->'puts'), 0) - 1 LOOP
        item := batch->'puts'->place;
        IF item->14 = 'false' THEN
            UPDATE aro.claims SET
                project = item->>1, kind = item->>2, state = item->>3, name = item->>4,
                run_id = item->>5, scope = item->>6, owner = item->>7,
                lease_until = (item->>8)::float8, created_at = (item->>9)::float8,
                updated_at = (item->>10)::float8, version = item->>11,
                data = substr(blob, (item->12)::int, (item->13)::int)
            WHERE id = item->>0;
            CONTINUE WHEN FOUND;
        END IF;
        -- A rival that inserts the same id makes this fail, and the batch is then sent again.
        INSERT INTO aro.claims VALUES (
            item->>0, item->>1, item->>2, item->>3, item->>4, item->>5, item->>6, item->>7,
            (item->>8)::float8, (item->>9)::float8, (item->>10)::float8, item->>11,
            substr(blob, (item->12)::int, (item->13)::int)
        );
    END LOOP;

    FOR place IN 0 .. coalesce(jsonb_array_length(batch->'chunks'), 0) - 1 LOOP
        item := batch->'chunks'->place;
        INSERT INTO aro.chunks
            VALUES (item->>0, (item->1)::bigint, substr(blob, (item->2)::int, (item->3)::int))
            ON CONFLICT (run_id, first) DO UPDATE SET lines = excluded.lines;
    END LOOP;

    IF batch ? 'labels' THEN
        INSERT INTO aro.labels
            SELECT label->>0, label->>1, label->>2, (label->>3)::float8
            FROM jsonb_array_elements(batch->'labels') label
            ON CONFLICT DO NOTHING;
    END IF;

    IF batch ? 'seal' THEN
        item := batch->'seal';
        INSERT INTO aro.seals VALUES (
            item->>0, (item->1)::bigint, item->>2, substr(blob, (item->3)::int, (item->4)::int)
        );
    END IF;
END $$;

-- Locks a project's log until the transaction ends, and gives its newest seal. `landed` says that
-- an earlier copy of this batch got there first.
CREATE FUNCTION aro.lock_log(
    writer text, this_turn bigint, log text, OUT landed boolean, OUT last_seq bigint, OUT last bytea
) LANGUAGE plpgsql SET enable_seqscan = off AS $$
BEGIN
    PERFORM pg_advisory_xact_lock(hashtextextended('aro log ' || log, 0));
    landed := EXISTS (SELECT FROM aro.writers WHERE id = writer AND turn >= this_turn);
    SELECT seq, record INTO last_seq, last
        FROM aro.seals WHERE project = log ORDER BY seq DESC LIMIT 1;
END $$;

CREATE FUNCTION aro.renew(owners jsonb, until float8, OUT clock float8)
LANGUAGE plpgsql SET enable_seqscan = off AS $$
DECLARE
    held record;
BEGIN
    FOR held IN SELECT key, value FROM jsonb_each_text(owners) ORDER BY key COLLATE "C" LOOP
        UPDATE aro.claims SET lease_until = until WHERE id = held.key AND owner = held.value;
    END LOOP;
    clock := date_part('epoch', clock_timestamp());
END $$;
