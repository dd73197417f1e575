package main

import (
	"bufio"
	"fmt"
	"os"
)

var stdin = bufio.NewScanner(os.Stdin)

func operatorAgrees(action string) bool {
	fmt.Print(action, "? [y/N] ")
	return stdin.Scan() && stdin.Text() == "y"
}
