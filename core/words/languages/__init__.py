"""What a catalog cannot say of a language: one module each, named by its code. See `language.Grammar`."""
