// Secrets go after the #, which a browser sends to no server, proxy or referrer.

export function staffLink(siteUrl: string, token: string): string {
  return `${siteUrl}class/teach/#key=${token}`;
}

export function learnerLink(siteUrl: string, token: string): string {
  return `${siteUrl}class/#key=${token}`;
}

export function invitationLink(siteUrl: string, invitation: string): string {
  return `${siteUrl}class/#join=${invitation}`;
}
