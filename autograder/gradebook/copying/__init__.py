"""Evidence that submissions have one source. It is only ever shown, and changes no score."""
