import axios from "axios";

export const fleet = axios.create({
  baseURL: process.env.FLEET_URL,
  headers: { "x-fleet-secret": process.env.FLEET_SECRET },
  timeout: 10_000,
});
