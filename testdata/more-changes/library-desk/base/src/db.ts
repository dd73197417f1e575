import pg from 'pg';

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });

export class Members {
  static async loans(member: number) {
    const { rows } = await pool.query('SELECT title, due, fine, member_note FROM loans WHERE member = $1', [member]);
    return rows;
  }

  static async clearFines(member: number) {
    const { rowCount } = await pool.query('UPDATE loans SET fine = 0 WHERE member = $1', [member]);
    return rowCount;
  }
}
