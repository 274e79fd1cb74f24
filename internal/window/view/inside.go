package view

type Inside struct{}
