package population

// Sample picks at most count items, evenly spaced.
func Sample[T any](items []T, count int) []T {
	picked := make([]T, min(count, len(items)))
	for i := range picked {
		picked[i] = items[i*len(items)/len(picked)]
	}
	return picked
}
