# The cases from Karmada's test data that must fail, since they contradict a law or the kind's own API.
# Each line is `'name of the case': the reason`. At most 5% of the cases may be listed.
'apps.kruise.io/UnitedDeployment/aggregate: UnitedDeployment with two status items': the CRD has no status.availableReplicas, and prunes it
'apps.kruise.io/UnitedDeployment/aggregate: UnitedDeployment with mixed observed generations': the CRD has no status.availableReplicas, and prunes it
