An editor keeps this, and it must not be compiled.
