package dev.plinth.it.web;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class WebSocketTest extends OnBothEngines {
    @AfterEach
    void nothingIsLeftOpen() {
        engine.stepUntil(() -> WebServers.get().held() == 0);
    }

    @Test
    void aSocketOpensTradesTextAndBytesAndClosesCleanly() {
        assertThat(
                        probe.run(
                                """
                const socket = new WebSocket(ws, ['v1', 'v2'])
                await failure(() => socket.send('early'))
                await new Promise((resolve) => (socket.onopen = resolve))
                say(socket.readyState === WebSocket.OPEN, socket.protocol)
                socket.send('piñata')
                socket.send(new Uint8Array([9, 0, 255]).subarray(1))
                say(socket.bufferedAmount, (await next(socket, 'message')).data)
                say([...new Uint8Array((await next(socket, 'message')).data)])
                await failure(() => socket.close(1001))
                socket.close(4000, 'bye')
                say(socket.readyState === socket.CLOSING, await next(socket, 'close'), socket.readyState, socket.bufferedAmount)
                """))
                .containsExactly(
                        "InvalidStateError: The WebSocket is still connecting",
                        "true v2",
                        "9 piñata",
                        "[0,255]",
                        "InvalidAccessError: A close code must be 1000, or from 3000 to 4999",
                        "true {\"type\":\"close\",\"code\":4000,\"reason\":\"bye\",\"wasClean\":true} 3 0");
    }

    @Test
    void pingsAreAnsweredFragmentsJoinedAndAServersCloseReported() {
        assertThat(
                        probe.run(
                                """
                const socket = new WebSocket(ws)
                await next(socket, 'open')
                for (const order of ['ping', 'fragments']) {
                  socket.send(order)
                  say((await next(socket, 'message')).data)
                }
                socket.send('close')
                const { code, reason, wasClean } = await next(socket, 'close')
                say(code, reason, wasClean)
                """))
                .containsExactly("pong x", "🦊 whole", "4001 as told true");
    }

    @Test
    void aBurstLargerThanTheInboxArrivesWholeAndInOrder() {
        assertThat(
                        probe.run(
                                """
                const socket = new WebSocket(ws)
                await next(socket, 'open')
                socket.send('flood')
                let count = 0
                while (count < 600 && Number((await next(socket, 'message')).data) === count) count++
                socket.close()
                say(count, (await next(socket, 'close')).code)
                """))
                .containsExactly("600 1005");
    }

    @Test
    void aFailureIsAnErrorWithItsCauseAndThenAnUncleanClose() {
        String tooLarge =
                "a message is larger than the limit of 1 MiB (network.message-mib) 1006 false";
        assertThat(
                        probe.run(
                                """
                async function ending(url, message) {
                  const socket = new WebSocket(url)
                  socket.onopen = () => socket.send(message)
                  const [error, close] = await Promise.all([next(socket, 'error'), next(socket, 'close')])
                  say(error.message, close.code, close.wasClean)
                }
                await ending(ws, 'drop')
                await ending(ws, 'large')
                await ending(ws, new Uint8Array(1048577))
                await ending(`${ws}-that-is-absent`)
                await failure(() => new WebSocket('socket'))
                """))
                .containsExactly(
                        "the connection was lost 1006 false",
                        tooLarge,
                        tooLarge,
                        "the server answered 400 Bad Request instead of opening a WebSocket 1006 false",
                        "SyntaxError: A WebSocket URL must start with ws:// or wss://");
    }

    @Test
    void aSocketPastTheLimitFailsAndClosingOneMakesRoom() {
        assertThat(
                        probe.run(
                                """
                const sockets = [new WebSocket(ws), new WebSocket(ws)]
                await Promise.all(sockets.map((socket) => next(socket, 'open')))
                say((await next(new WebSocket(ws), 'error')).message)
                for (const socket of sockets) {
                  socket.close()
                  await next(socket, 'close')
                }
                for (let i = 0; i < 3; i++) {
                  const unopened = new WebSocket(ws)
                  unopened.onopen = () => say('opened')
                  unopened.close()
                  await next(unopened, 'close')
                }
                const last = new WebSocket(ws)
                say((await next(last, 'open')).type)
                last.close()
                """))
                .containsExactly(
                        "the limit of 2 open WebSockets is reached (network.sockets)", "open");
    }

    @Test
    void sendingToAServerThatDoesNotReadFailsAtTheLimit() {
        assertThat(
                        probe.run(
                                """
                const socket = new WebSocket(ws)
                await next(socket, 'open')
                socket.onerror = (event) => say(event.message)
                socket.send('deafen')
                while (socket.readyState === WebSocket.OPEN) {
                  socket.send(new Uint8Array(1 << 20))
                  await new Promise((resolve) => setTimeout(resolve, 50))
                }
                await fetch(`${http}/wake`)
                """))
                .containsExactly("more than the limit of 8 MiB waits to be sent");
    }

    @Test
    void aListenerThatThrowsIsReportedAndTheSocketGoesOn() {
        assertThat(
                        probe.run(
                                """
                const socket = new WebSocket(ws)
                socket.onopen = () => { throw new Error('from onopen') }
                await next(socket, 'open')
                socket.send('still here')
                say((await next(socket, 'message')).data)
                socket.close()
                """))
                .containsExactly("still here");
        assertThat(probe.scene().engineLog()).anyMatch(line -> line.contains("from onopen"));
    }
}
