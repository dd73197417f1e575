import ky from "ky"

export const boxOffice = ky.create({
  prefixUrl: process.env.BOX_OFFICE_URL,
  headers: { authorization: `Bearer ${process.env.BOX_OFFICE_TOKEN}` },
})
