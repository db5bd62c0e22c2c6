import sys

from qt_solitaire.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
