name: summed
object: {apiVersion: example.com/v1, kind: Worker}
members:
- {clusterName: east, status: {readyReplicas: 9007199254740992}}
- {clusterName: west, status: {readyReplicas: 1}}
want: {readyReplicas: 9007199254740993}
