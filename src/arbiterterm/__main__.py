"""`python -m arbiterterm`."""

from arbiterterm.cli.main import main

raise SystemExit(main())
