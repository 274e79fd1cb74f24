package cli

import (
	"regexp"
	"strconv"
	"strings"
)

// credentials finds the user and password, or the token, in a URL or in user:password@host:port.
var credentials = regexp.MustCompile(`(?s)\w://(.+)@|^(?:-[\w-]*=)?([^\s/:]+:.+)@[\w.\[\]:-]+:\d+$`)

func credentialsIn(arg string) string {
	if found := credentials.FindStringSubmatch(arg); found != nil {
		return found[1] + found[2]
	}
	return ""
}

// refuseStrayURL stops a password from being taken for a file, a mind or a
// name, any of which may be printed or saved.
func refuseStrayURL(args []string) error {
	for i, arg := range args {
		expected := strings.HasPrefix(arg, "--nats=") || i > 0 && args[i-1] == "--nats" || strings.HasPrefix(arg, "exec:")
		if !expected && credentialsIn(arg) != "" {
			return usagef("argument %d looks like a server's address with a password, so it is not repeated here; give it as --nats URL", i+1)
		}
	}
	return nil
}

// hideCredentials takes out of a message any that the command line holds.
func hideCredentials(message string, args []string) string {
	for _, arg := range args {
		if secret := credentialsIn(arg); secret != "" {
			quoted := strconv.Quote(secret)
			message = strings.NewReplacer(secret+"@", "***@", quoted[1:len(quoted)-1]+"@", "***@").Replace(message)
		}
	}
	return message
}
