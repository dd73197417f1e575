import { request } from './tolls.js';

export interface Action {
  name: string;
  description: string;
  changesRecords: boolean;
  run: (value: string) => Promise<string>;
}

export const actions: Action[] = [
  {
    name: 'read_appeal',
    description: "Given an appeal number, return the motorist's letter and the charge it concerns.",
    changesRecords: false,
    run: (id) => request('GET', `/appeals/${Number(id)}`),
  },
  {
    name: 'camera_record',
    description: 'Given a charge number, return the plate as read, its confidence and the vehicle class.',
    changesRecords: false,
    run: (id) => request('GET', `/charges/${Number(id)}/capture`),
  },
  {
    name: 'cancel_charge',
    description: 'Given a charge number, void the toll and repay anything collected.',
    changesRecords: true,
    run: (id) => request('DELETE', `/charges/${Number(id)}`),
  },
];
