package main

import (
	"flag"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"

	"hearsay/core/base/refusal"
)

// carried is the site and the notices that a release binary holds; it is nil in a plain build.
var carried fs.FS

const usualAddress = "127.0.0.1:8080"

func defineServe(flags *flag.FlagSet) action {
	address := flags.String("addr", "", "`HOST:PORT` to listen on; :8080 lets the room in (default "+usualAddress+", or a free port)")
	return func(c call) { serve(c, *address) }
}

func serve(c call, address string) {
	site := refusal.Must(siteAt(filepath.Join(c.operands...)))
	listener := refusal.Must(listen(address))
	at := listener.Addr().(*net.TCPAddr)
	if at.IP.IsUnspecified() {
		say(c.stdout, "Hearsay is at http://localhost:%d/ and on that port of this computer's other addresses. Ctrl+C stops it.", at.Port)
	} else {
		say(c.stdout, "Hearsay is at http://%s/ until you press Ctrl+C.", at)
	}
	server := http.Server{Handler: siteHandler(site), ReadHeaderTimeout: 10 * time.Second}
	refusal.Check(server.Serve(listener))
}

// siteAt opens the site in a folder, or for "" the one that this binary carries.
func siteAt(folder string) (fs.FS, error) {
	if folder == "" {
		if carried == nil {
			misuse("this build does not carry the site (`make dist` builds one that does), so name its folder: `serve dist/site`, or `site DIR --from dist/site`")
		}
		return fs.Sub(carried, "site")
	}
	site := confined(folder)
	if _, err := fs.Stat(site, "index.html"); err != nil {
		return nil, fmt.Errorf("%s is not a site, since it has no index.html", folder)
	}
	return site, nil
}

// confined is a folder whose symbolic links cannot lead out of it. It survives being built again.
type confined string

func (folder confined) Open(name string) (fs.File, error) {
	return os.OpenInRoot(string(folder), name)
}

func listen(address string) (net.Listener, error) {
	if address != "" {
		return net.Listen("tcp", address)
	}
	if listener, err := net.Listen("tcp", usualAddress); err == nil {
		return listener, nil
	}
	return net.Listen("tcp", "127.0.0.1:0")
}

// siteHandler serves files, but neither hidden ones nor the lists of folders.
func siteHandler(site fs.FS) http.Handler {
	files := http.FileServerFS(site)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := path.Clean("/" + r.URL.Path)
		info, err := fs.Stat(site, path.Join(".", name))
		if err == nil && info.IsDir() {
			_, err = fs.Stat(site, path.Join(".", name, "index.html"))
		}
		if err != nil || strings.Contains(name, "/.") {
			http.NotFound(w, r)
			return
		}
		if strings.HasPrefix(name, "/assets/") {
			w.Header().Set("Cache-Control", "max-age=31536000, immutable") // their names change with their content
		} else {
			w.Header().Set("Cache-Control", "no-cache")
		}
		files.ServeHTTP(w, r)
	})
}
