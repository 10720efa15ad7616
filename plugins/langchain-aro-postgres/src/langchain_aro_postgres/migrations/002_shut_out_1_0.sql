-- Release 1.0.0 checks the schema's version only when it starts, so its running workers have to be
-- shut out here. Later releases count their writes to each claim, and it does not. It may still end
-- a claim that it holds, so that a tool which is running during the upgrade leaves no doubt.

ALTER TABLE aro.claims ADD writes bigint NOT NULL DEFAULT 0;

CREATE FUNCTION aro.refuse_old_worker() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE 'a newer release has upgraded it to schema version 2. Upgrade langchain-aro';
END $$;

CREATE TRIGGER old_worker_inserts AFTER INSERT ON aro.claims FOR EACH ROW
    WHEN (new.writes = 0) EXECUTE FUNCTION aro.refuse_old_worker();
CREATE TRIGGER old_worker_updates AFTER UPDATE ON aro.claims FOR EACH ROW
    WHEN (
        new.writes = old.writes AND new.version != old.version
        AND NOT (old.writes = 0 AND old.state = 'running' AND new.owner = old.owner)
    ) EXECUTE FUNCTION aro.refuse_old_worker();

-- Has this transaction's commit wait for the disk, and for the disk of any synchronous standby.
CREATE FUNCTION aro.wait_for_standby() RETURNS text LANGUAGE sql AS $$
    SELECT CASE WHEN current_setting('synchronous_commit') NOT IN ('on', 'remote_apply')
        THEN set_config('synchronous_commit', 'on', true) END
$$;

-- The next two replace aro.commit and aro.lock_log, which stay for the workers that are finishing.

-- Applies a batch, or changes nothing and gives the id of the claim that stops it. Bytes travel in
-- `blob`, and the JSON has their start and length. Claims come sorted by id, against deadlocks.
CREATE FUNCTION aro.apply(
    writer text, this_turn bigint, batch jsonb, blob bytea, OUT conflict text, OUT clock float8
) LANGUAGE plpgsql SET enable_seqscan = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    item jsonb;
    place int;
    stored_version text;
    stored_owner text;
BEGIN
    clock := date_part('epoch', clock_timestamp());
    PERFORM aro.wait_for_standby();

    IF batch ? 'seal' THEN
        PERFORM pg_advisory_xact_lock(hashtextextended('aro log ' || (batch->'seal'->>0), 0));
    END IF;

    -- This waits for an earlier copy of the batch that is still being applied.
    UPDATE aro.writers SET turn = this_turn, seen = now() WHERE id = writer AND turn < this_turn;
    IF NOT FOUND THEN
        INSERT INTO aro.writers VALUES (writer, this_turn, now()) ON CONFLICT DO NOTHING;
        IF NOT FOUND THEN
            -- That copy may have been cut off on its way to the standby. A write waits for it.
            UPDATE aro.writers SET seen = now() WHERE id = writer;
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
    -- These are not locked, as every worker may require the same claim.
    FOR place IN 0 .. coalesce(jsonb_array_length(batch->'requires'), 0) - 1 LOOP
        item := batch->'requires'->place;
        IF item->>1 IS DISTINCT FROM (SELECT version FROM aro.claims WHERE id = item->>0) THEN
            conflict := coalesce(conflict, item->>0);
        END IF;
    END LOOP;
    -- A seal names the record that it follows. If that is not the newest, the conflict is ''.
    IF conflict IS NULL AND batch ? 'seal' AND batch->>'follows' IS DISTINCT FROM (
        SELECT encode(sha256(record), 'hex') FROM aro.seals WHERE project = batch->'seal'->>0
        ORDER BY seq DESC LIMIT 1
    ) THEN
        conflict := '';
    END IF;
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
                updated_at = (item->>10)::float8, version = item->>11, writes = writes + 1,
                data = substr(blob, (item->12)::int, (item->13)::int)
            WHERE id = item->>0;
            CONTINUE WHEN FOUND;
        END IF;
        -- A rival that inserts the same id makes this fail, and the batch is then sent again.
        INSERT INTO aro.claims VALUES (
            item->>0, item->>1, item->>2, item->>3, item->>4, item->>5, item->>6, item->>7,
            (item->>8)::float8, (item->>9)::float8, (item->>10)::float8, item->>11,
            substr(blob, (item->12)::int, (item->13)::int), 1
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
CREATE FUNCTION aro.take_log(
    writer text, this_turn bigint, log text, OUT landed boolean, OUT last_seq bigint, OUT last bytea
) LANGUAGE plpgsql SET enable_seqscan = off AS $$
BEGIN
    PERFORM pg_advisory_xact_lock(hashtextextended('aro log ' || log, 0));
    PERFORM aro.wait_for_standby();
    UPDATE aro.writers SET seen = now() WHERE id = writer AND turn >= this_turn;
    landed := FOUND;
    SELECT seq, record INTO last_seq, last
        FROM aro.seals WHERE project = log ORDER BY seq DESC LIMIT 1;
END $$;
