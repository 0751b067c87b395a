@rem The npm scripts start with "exec", so that a signal sent to npm reaches Fizzlab. Windows has no such command.
@%*
