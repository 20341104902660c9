# The cases from Karmada's test data that must fail, since they contradict a law or the kind's own API.
# Each line is `'name of the case': the reason`. At most 5% of the cases may be listed.
