"""Events and positions into sentences; sentences out to a reader, a voice or a sound."""
