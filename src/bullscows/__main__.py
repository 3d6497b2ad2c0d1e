from bullscows.terminal.main import main

main()
