import axios from 'axios';

const http = axios.create({
  baseURL: process.env.RAIL_URL,
  headers: { Authorization: `Bearer ${process.env.RAIL_TOKEN}` },
});

export async function booking(ref: string) {
  return (await http.get(`/bookings/${ref}`)).data;
}

export async function departures(from: string, to: string) {
  return (await http.get('/departures', { params: { from, to } })).data;
}

export async function exchange(ref: string, train: string) {
  return (await http.post(`/bookings/${ref}/exchange`, { train })).data;
}

export async function voucher(ref: string, amount: number) {
  return (await http.post('/payments/vouchers', { ref, amount })).data;
}
