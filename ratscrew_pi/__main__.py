from ratscrew_pi.cli.main import main

raise SystemExit(main())
