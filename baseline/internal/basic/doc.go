// Package basic is what the baselines share: the senses on a scale of 0 to 1
// ([Stimuli]), ways of moving ([Walker]), and the thesis's fifteen systems with
// their drive strengths and responses ([System]).
package basic
