import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';

const SUB_PATH = '/some/folder';

/** Serves the built web app as any plain host would, on loopback and under a sub-path. */
export async function hostStatic(root = 'dist/web'): Promise<{ url: string; close: () => void }> {
  const rewriteRequestPath = (path: string): string => path.slice(SUB_PATH.length);
  const { fetch } = new Hono().get(`${SUB_PATH}/*`, serveStatic({ root, rewriteRequestPath }));
  const server = serve({ fetch, port: 0, hostname: '127.0.0.1' }) as Server;
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}/`,
    close: () => server.close().closeAllConnections(),
  };
}
