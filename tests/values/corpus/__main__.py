from tests.values.corpus import false_alarms, held_out, missed, rate, tuned

for part in tuned, held_out:
    print(
        f"{part.__name__.rpartition('.')[2]}:"
        f" {rate(part.SECRETS, missed):.1%} of {len(part.SECRETS)} secrets missed,"
        f" {rate(part.ORDINARY, false_alarms):.1%} of {len(part.ORDINARY)} look-alikes masked"
    )
