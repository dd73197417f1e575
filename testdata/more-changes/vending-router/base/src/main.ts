import { plan } from './router.js';

plan(process.argv.slice(2).join(' ')).then(console.log, (error) => {
  console.error(error.message);
  process.exit(1);
});
