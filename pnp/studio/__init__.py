"""The workbench in the browser: a thin layer over the functions that the commands use.

To add a screen called NAME:

1. Write `screens/NAME.py` with `screen = Screen("NAME", "Title")`, and list it in
   `screens/__init__.py`. Its routes, such as `@screen.post("/save")`, lie under `NAME/`.
2. Add `pages/NAME.html`, `scripts/NAME.js` and `styles/NAME.css` under `templates/studio/`. The
   page extends `shell.html`, which links the other two. `scripts/studio.js` has what they share.
3. In a route, `studio()` gives the folder, the history and the jobs, `game()` the chosen game's
   name, and `sent()` what the page posted. Raise InputError to refuse: the page gets its problems.
4. Load a game only in a worker, with `folder.load(name)` in a module-level function.
   `in_worker` waits for a quick one. `jobs.start` is for long work, which the page follows.
5. Write only through `history.edit` and `history.write`, with the `folder.digest` that the page
   saw, so that nothing is overwritten and all can be undone.
6. Test it with the `studio` and `visit` fixtures of `tests/studio/conftest.py`.
"""
