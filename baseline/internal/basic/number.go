package basic

import (
	"fmt"
	"strconv"
)

// ParseNumber reads a number from 0 to a limit.
func ParseNumber(limit float32, text string) (float32, error) {
	number, err := strconv.ParseFloat(text, 32)
	if within := number >= 0 && float32(number) <= limit; err != nil || !within {
		return 0, fmt.Errorf("the option's value is %q; give a number from 0 to %v, such as 0.2", text, limit)
	}
	return float32(number), nil
}
