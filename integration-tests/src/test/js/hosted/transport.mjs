// One of a participant's two peer connections, on werift, which shares no code with libwebrtc.
import { RTCPeerConnection, useOPUS } from 'werift'

/** It listens on loopback, and being ICE-lite it only ever answers. */
export function connect() {
  return new RTCPeerConnection({
    iceLite: true,
    iceServers: [],
    iceUseDefaultStunServer: false,
    iceUseIpv6: false,
    iceInterfaceAddresses: { udp4: '127.0.0.1' },
    bundlePolicy: 'max-bundle',
    codecs: { audio: [useOPUS()], video: [] }
  })
}

/**
 * Sets a description, and takes its candidates out, since LiveKit sends them one by one.
 * @param {RTCPeerConnection} connection
 * @param {import('werift').RTCSessionDescription} description
 */
export async function describe(connection, description) {
  await connection.setLocalDescription(description)
  const lines = (connection.localDescription?.sdp ?? '').split('\r\n')
  return {
    sdp: lines.filter((line) => !/^a=(candidate|end-of-candidates)/.test(line)).join('\r\n'),
    candidates: [...new Set(lines.filter((line) => line.startsWith('a=candidate')).map((line) => line.slice(2)))]
  }
}
