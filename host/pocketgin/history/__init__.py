"""The hands kept on this computer: the database, import, export and verify."""
