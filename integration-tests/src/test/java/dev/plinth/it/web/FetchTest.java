package dev.plinth.it.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import org.junit.jupiter.api.Test;

class FetchTest extends OnBothEngines {
    @Test
    void aRequestArrivesAsItWasWritten() {
        assertThat(
                        probe.run(
                                """
                const response = await fetch(` ${http}/echo/a b?q=é|[1]#part`, {
                  method: 'patch', body: 'piñata 🦊', headers: { 'X-Count': 3, Host: 'elsewhere', 'Content-Length': '1' }
                })
                const { method, url, headers, body } = await response.json()
                say(method, url, body)
                say(headers['x-count'], headers['content-type'], headers['content-length'], `http://${headers.host}` === http)
                """))
                .containsExactly(
                        "PATCH /echo/a%20b?q=%C3%A9%7C[1] piñata 🦊",
                        "3 text/plain;charset=UTF-8 12 true");
    }

    @Test
    void aResponseHasItsStatusHeadersAndABodyThatIsReadOnce() {
        assertThat(
                        probe.run(
                                """
                const response = await fetch(`${http}/missing`)
                const copy = response.clone()
                say(response.ok, response.status, response.statusText, response.type, response.redirected, response.url === `${http}/missing`)
                say(response.headers.get('x-TWICE'), response.headers.has('content-type'), response.headers.get('absent'))
                say(await response.text(), response.bodyUsed, copy.status, (await copy.arrayBuffer()).byteLength)
                await failure(() => response.json())
                say(await (await fetch(`${http}/hints`)).json())
                say((await (await fetch(`${http}/zeros?bytes=2000000`, { method: 'HEAD' })).text()).length)
                say((await fetch(`${http}/unchanged`)).status)
                """))
                .containsExactly(
                        "false 404 Not Found basic false true",
                        "a, b false null",
                        "nothing hère true 404 16",
                        "TypeError: The body has already been read",
                        "after hints",
                        "0",
                        "304");
    }

    @Test
    void bytesGoAndComeBackUnchanged() {
        assertThat(
                        probe.run(
                                """
                const body = new Uint8Array([9, 0, 255, 200, 9]).subarray(1, 4)
                const response = await fetch(new Request(`${http}/mirror`, { method: 'POST', body }))
                say([...new Uint8Array(await response.arrayBuffer())])
                """))
                .containsExactly("[0,255,200]");
    }

    @Test
    void headersFoldCaseJoinRepeatsAndIterateInOrder() {
        assertThat(
                        probe.run(
                                """
                const headers = new Headers([['B', ' 1 '], ['a', '2'], ['c', '0']])
                headers.append('b', '3')
                headers.delete('C')
                new Headers(headers).forEach((value, name) => say(name, value))
                """))
                .containsExactly("a 2", "b 1, 3");
    }

    @Test
    void redirectsAreFollowedAsInABrowser() {
        assertThat(
                        probe.run(
                                """
                const init = { method: 'POST', body: 'x', headers: { authorization: 'secret' } }
                for (const query of ['status=302&to=echo', 'status=307&to=/echo', `status=308&to=//${other}/echo`]) {
                  const response = await fetch(`${http}/redirect?${query}`, init)
                  const { method, body, headers } = await response.json()
                  say(response.redirected, response.url.endsWith('/echo'), method, body.length, headers.authorization)
                }
                const manual = await fetch(`${http}/redirect?to=/echo`, { redirect: 'manual' })
                say(manual.status, manual.headers.get('location'))
                await failure(() => fetch(`${http}/redirect?to=/echo`, { redirect: 'error' }))
                await failure(() => fetch(`${http}/redirect`))
                await failure(() => fetch(`${http}/redirect?to=ftp://${other}/`))
                """))
                .containsExactly(
                        "true true GET 0 secret",
                        "true true POST 1 secret",
                        "true true POST 1 undefined",
                        "302 /echo",
                        "TypeError: fetch failed: the server redirected, which the request forbids",
                        "TypeError: fetch failed: the server redirected more than the limit of 20 times",
                        "TypeError: fetch failed: the URL must start with http:// or https://");
    }

    @Test
    void aBodyIsHeldToItsLimitAfterDecompression() {
        String refusal =
                "TypeError: fetch failed: the %s is larger than the limit of 1 MiB (network.body-mib)";
        assertThat(
                        probe.run(
                                """
                say((await (await fetch(`${http}/zeros?gzip&bytes=1048576`)).text()).length)
                await failure(() => fetch(`${http}/zeros?gzip&bytes=1048577`))
                await failure(() => fetch(`${http}/zeros?bytes=1048577`))
                await failure(() => fetch(`${http}/mirror`, { method: 'PUT', body: new Uint8Array(1048577) }))
                """))
                .containsExactly(
                        "1048576",
                        refusal.formatted("response"),
                        refusal.formatted("response"),
                        refusal.formatted("request's body"));
    }

    @Test
    void requestsBeyondThoseInProgressWaitTheirTurn() {
        assertThat(
                        probe.run(
                                """
                const all = Array.from({ length: 40 }, (_, i) => fetch(`${http}/mirror`, { method: 'POST', body: i }).then((r) => r.json()))
                say((await Promise.all(all)).every((answer, i) => answer === i))
                """))
                .containsExactly("true");
    }

    @Test
    void aFloodOfRequestsIsRefused() {
        // A scene of its own, since aborted requests count until their threads have ended.
        Probe flooder = Probe.preview(engine);
        assertThat(
                        flooder.run(
                                """
                const controller = new AbortController()
                const { signal } = controller
                const all = Array.from({ length: 260 }, () => fetch(`${http}/hang`, { signal }).catch((error) => error.name))
                const surplus = fetch(`${http}/hang`)
                controller.abort()
                await failure(() => surplus)
                say([...new Set(await Promise.all(all))])
                """))
                .containsExactly(
                        "TypeError: fetch failed: the limit of 4 requests in progress (network.requests) and 256 waiting is reached",
                        "[\"AbortError\"]");
        engine.unload(flooder.scene());
        engine.stepUntil(() -> WebServers.get().held() == 0);
    }

    @Test
    void aTimeoutOrAnAbortEndsARequestAndItsConnection() {
        assertThat(
                        probe.run(
                                """
                await failure(() => fetch(`${http}/hang`, { timeout: 200 }))
                await failure(() => fetch(`${http}/hang`, { signal: AbortSignal.abort() }))
                const controller = new AbortController()
                const pending = fetch(`${http}/hang`, { signal: AbortSignal.any([controller.signal]) })
                controller.abort(new Error('enough'))
                await failure(() => pending)
                say((await next(AbortSignal.timeout(100), 'abort')).target.reason.name)
                """))
                .containsExactly(
                        "TypeError: fetch failed: timed out after 0.2 s",
                        "AbortError: The operation was aborted",
                        "Error: enough",
                        "TimeoutError");
        engine.stepUntil(() -> WebServers.get().held() == 0);
    }

    @Test
    void aBrokenServerFailsTheRequestWithTheCause() throws IOException {
        try (var notListening = new Socket()) {
            notListening.bind(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0));
            assertThat(
                            probe.run(
                                    """
                    await failure(() => fetch(`${http}/cut`))
                    await failure(() => fetch(`${http}/garbage`))
                    await failure(() => fetch('http://127.0.0.1:%d'))
                    """
                                            .formatted(notListening.getLocalPort())))
                    .satisfiesExactly(
                            cut ->
                                    assertThat(cut)
                                            .endsWith(
                                                    "closed the connection before its response was whole"),
                            garbage -> assertThat(garbage).contains("the response is malformed"),
                            refused ->
                                    assertThat(refused)
                                            .contains("cannot connect to 127.0.0.1:", "refused"));
        }
    }

    @Test
    void aMalformedRequestIsRefusedWithTheCause() {
        assertThat(
                        probe.run(
                                """
                await failure(() => fetch('/relative'))
                await failure(() => fetch(http, { method: 'GET / HTTP/1.1' }))
                await failure(() => fetch(http, { body: 'x' }))
                await failure(() => fetch(http, { headers: { 'a b': 'x' } }))
                await failure(() => fetch(http, { headers: { a: 'x\\r\\nb: y' } }))
                await failure(() => require('~system/WebGlobals').fetch({ id: 0, url: http, method: 'GET', redirect: 'follow', headers: { a: 'x\\r\\nb: y' } }))
                await failure(() => require('~system/WebGlobals').fetch())
                """))
                .containsExactly(
                        "TypeError: fetch failed: the URL must start with a scheme and a host, as in https://host/",
                        "TypeError: fetch failed: the method must be one such as GET or POST, and not CONNECT, TRACE or TRACK",
                        "TypeError: fetch failed: a GET request cannot have a body",
                        "TypeError: \"a b\" is not a valid header name",
                        "TypeError: The header a holds a line break or a null",
                        "Error: the header a holds a line break, or another character that HTTP cannot carry",
                        "Error: id is missing or malformed");
    }
}
