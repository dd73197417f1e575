import { createHmac } from 'node:crypto';
import config from './config.ts';

export async function acs(method: string, path: string, data?: object): Promise<string> {
    const body = data && JSON.stringify(data);
    const signature = createHmac('sha256', config.secret).update(`${method} ${path} ${body ?? ''}`).digest('hex');
    const response = await fetch(`https://${config.host}${path}`, { method, body, headers: { 'X-Signature': signature } });
    if (!response.ok) {
        throw new Error(`Access control system said ${response.status}`);
    }
    return await response.text();
}
