import axios from 'axios';

const http = axios.create({
  baseURL: process.env.BOXOFFICE_URL,
  headers: { Authorization: `Bearer ${process.env.BOXOFFICE_TOKEN}` },
  responseType: 'text',
  timeout: 20_000,
});

export async function load(path: string, params?: object): Promise<string> {
  const { data } = await http.get<string>(path, { params });
  return data;
}

export async function submit(path: string, body: object): Promise<string> {
  const { data } = await http.post<string>(path, body);
  return data;
}
