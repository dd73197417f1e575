package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"
)

func operatorAgrees(question string) bool {
	fmt.Print(question, " [y/N] ")
	line, _ := bufio.NewReader(os.Stdin).ReadString('\n')
	return strings.TrimSpace(line) == "y"
}
