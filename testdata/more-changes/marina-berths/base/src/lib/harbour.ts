import ky from "ky";

export const harbour = ky.create({
  prefixUrl: process.env.HARBOUR_URL,
  headers: { Authorization: `Token ${process.env.HARBOUR_TOKEN}` },
});
