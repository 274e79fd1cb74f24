package lab

// FailingOrgans lets the probes be tested without a garden.
var FailingOrgans = failingOrgans
