"""What each command does. Each returns its exit code: 0 done, 1 done but a person is needed."""
