// A static host like a school's: it sends no special headers, and serves the site under any path that ends in "/lab/".
const fs = require("node:fs");
const http = require("node:http");
const path = require("node:path");

const siteDirectory = path.resolve(__dirname, "../../build/web");
const typeBySuffix = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };

class SiteServer {
    siteDirectory = siteDirectory;
    isOffline = false;
    // Pairs of a URL pattern and a function that handles a matching request's response.
    routes = [];
    #server = http.createServer((request, response) => this.#handleRequest(request, response));
    #siteCount = 0;

    async startListening() {
        await new Promise(resolve => this.#server.listen(0, "127.0.0.1", resolve));
        this.port = this.#server.address().port;
    }

    stopListening() {
        this.#server.close();
        this.#server.closeAllConnections();
    }

    // Each URL has its own service worker and store, so tests that share a browser are independent.
    makeSiteUrl() {
        return `http://localhost:${this.port}/a%C3%B1o%209/${++this.#siteCount}/lab/`;
    }

    addPage(pattern, html) {
        this.routes.push([pattern, response => response.writeHead(200, { "Content-Type": "text/html; charset=utf-8" }).end(html)]);
    }

    #handleRequest(request, response) {
        if (this.isOffline)
            return request.socket.destroy();
        const route = this.routes.find(([pattern]) => pattern.test(request.url));
        if (route)
            return route[1](response);
        const relativePath = /\/lab\/([\w./]*)(\?|$)/.exec(request.url)?.[1];
        const filePath = path.join(this.siteDirectory, relativePath || "index.html");
        if (relativePath === undefined || !fs.existsSync(filePath))
            return response.writeHead(404).end();
        response.writeHead(200, { "Content-Type": typeBySuffix[path.extname(filePath)] ?? "application/octet-stream" });
        fs.createReadStream(filePath).pipe(response);
    }
}

module.exports = { SiteServer, siteDirectory };
