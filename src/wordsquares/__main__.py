from wordsquares.cli.main import main

main()
