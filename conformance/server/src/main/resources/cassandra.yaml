# One node on loopback. Its two ports are given on the command line.
cluster_name: conformance
num_tokens: 1
initial_token: 0
partitioner: org.apache.cassandra.dht.Murmur3Partitioner
endpoint_snitch: SimpleSnitch
listen_address: 127.0.0.1
rpc_address: 127.0.0.1
start_native_transport: true
commitlog_sync: periodic
commitlog_sync_period: 10000ms
auto_snapshot: false
seed_provider:
  - class_name: org.apache.cassandra.locator.SimpleSeedProvider
    parameters: [{seeds: "127.0.0.1"}]

# What a setting can allow is never an error to cqlvet.
materialized_views_enabled: true
sasi_indexes_enabled: true
dynamic_data_masking_enabled: true
user_defined_functions_enabled: true

# A busy machine must not turn into a disagreement.
read_request_timeout: 60s
range_request_timeout: 60s
write_request_timeout: 60s
counter_write_request_timeout: 60s
cas_contention_timeout: 60s
request_timeout: 60s
native_transport_timeout: 60s
